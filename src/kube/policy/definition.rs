//! One policy, with its expressions compiled.

use crate::kube::cel::{CompileError, Expression};
use crate::manifest::{Field, Object, Place, group_of};

const NAMES: [&str; 7] =
    ["object", "oldObject", "request", "params", "namespaceObject", "authorizer", "variables"];

pub struct Policy {
    pub object: Object,
    pub(super) variables: Vec<(String, Code)>,
    pub(super) conditions: Vec<Code>,
    pub(super) validations: Vec<Validation>,
}

/// An expression, and where it is written.
pub struct Code {
    pub place: Place,
    pub compiled: Result<Expression, CompileError>,
}

impl Code {
    pub fn source(&self) -> &str {
        self.place.field().raw().unwrap_or_default()
    }
}

pub(super) struct Validation {
    pub test: Code,
    pub message: Option<String>,
    pub message_expression: Option<Code>,
}

impl Policy {
    pub fn compile(object: &Object) -> Self {
        let has_params = object.at("spec.paramKind").is_set();
        let names: Vec<_> = NAMES.into_iter().filter(|name| has_params || *name != "params").collect();
        let code = |field: Field| {
            Some(Code { place: field.place(), compiled: Expression::compile(field.raw()?, &names) })
        };
        let list = |key| object.at("spec").get(key).items();
        let variable = |it: Field| Some((it.get("name").raw()?.to_owned(), code(it.get("expression"))?));
        let validation = |it: Field| {
            Some(Validation {
                test: code(it.get("expression"))?,
                message: it.get("message").raw().map(str::to_owned),
                message_expression: code(it.get("messageExpression")),
            })
        };
        Self {
            object: object.clone(),
            variables: list("variables").filter_map(variable).collect(),
            conditions: list("matchConditions").filter_map(|it| code(it.get("expression"))).collect(),
            validations: list("validations").filter_map(validation).collect(),
        }
    }

    pub fn name(&self) -> &str {
        self.object.name().unwrap_or_default()
    }

    fn code(&self) -> impl Iterator<Item = &Code> {
        let of_validations =
            self.validations.iter().flat_map(|it| [&it.test].into_iter().chain(&it.message_expression));
        self.variables.iter().map(|(_, code)| code).chain(&self.conditions).chain(of_validations)
    }

    /// The server refuses a policy that has any.
    pub fn mistakes(&self) -> impl Iterator<Item = (&Code, &CompileError)> {
        self.code().filter_map(|code| Some((code, code.compiled.as_ref().err()?)))
    }

    /// Whether one of its expressions holds `text`, and so may read the field of that name.
    pub fn spells(&self, text: &str) -> bool {
        self.code().any(|code| code.source().contains(text))
    }

    pub(super) fn fails_closed(&self) -> bool {
        self.object.at("spec.failurePolicy").text_or("Fail") == Some("Fail")
    }

    /// The group and kind of its parameters.
    pub fn parameter_kind(&self) -> Option<(&str, &str)> {
        let kind = self.object.at("spec.paramKind");
        let group = group_of(kind.get("apiVersion").raw()?);
        Some((group, kind.get("kind").raw()?))
    }
}
