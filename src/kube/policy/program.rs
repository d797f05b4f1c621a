//! The CEL of one policy or rule, compiled as its server compiles it.

use crate::kube::cel::{CompileError, Declarations, Dialect, Expression, Scope};
use crate::manifest::{Field, Place};

const OF_THE_REQUEST: [&str; 4] = ["object", "oldObject", "request", "namespaceObject"];
const OF_KYVERNO: [&str; 7] = ["exceptions", "resource", "http", "globalContext", "image", "json", "yaml"];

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

pub struct Validation {
    pub test: Code,
    pub message: Option<String>,
    pub message_expression: Option<Code>,
}

pub enum Patch {
    Json(Code),
    Apply(Code),
}

pub struct Program {
    variables: Vec<(String, Code)>,
    pub conditions: Vec<Code>,
    pub validations: Vec<Validation>,
    pub patches: Vec<Patch>,
    /// They decide nothing, but must compile.
    audit_annotations: Vec<Code>,
}

/// Where the parts of a program are written.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// What holds `variables`, `paramKind` and the like.
    pub holder: Field<'a>,
    pub conditions: Field<'a>,
    pub validations: Field<'a>,
}

impl<'a> Sources<'a> {
    pub fn of(spec: Field<'a>) -> Self {
        Self { holder: spec, conditions: spec.get("matchConditions"), validations: spec.get("validations") }
    }
}

/// How Kyverno turns an expression about a pod into one about its controller: by replacing text.
#[derive(Clone, Copy)]
pub struct Rewrite {
    /// The path of the pod's template.
    pub template: &'static str,
    pub keeps_namespace: bool,
}

impl Rewrite {
    pub const NONE: Self = Self { template: "", keeps_namespace: true };

    fn apply(self, source: &str) -> String {
        let mut text = source.to_owned();
        for key in ["spec", "metadata"].iter().filter(|_| !self.template.is_empty()) {
            for root in ["object", "oldObject"] {
                let (from, to) = (format!("{root}.{key}"), format!("{root}.{}.{key}", self.template));
                text = text.replace(&from, &to);
                if self.keeps_namespace {
                    text = text.replace(&format!("{to}.namespace"), &format!("{from}.namespace"));
                }
            }
        }
        text
    }
}

impl Program {
    pub fn compile(sources: Sources, dialect: Dialect, rewrite: Rewrite) -> Self {
        let mut names = OF_THE_REQUEST.to_vec();
        names.extend(sources.holder.get("paramKind").is_set().then_some("params"));
        names.extend(if dialect == Dialect::Kyverno { &OF_KYVERNO[..] } else { &["authorizer"] });
        names.push("variables");
        let mut declarations = Declarations::new(dialect, &names);
        let code = |declarations: &Declarations, field: Field, results: &[&str]| {
            Some(Code {
                place: field.place(),
                compiled: declarations.compile(&rewrite.apply(field.raw()?), results),
            })
        };
        let conditions = |declarations: &Declarations| {
            sources
                .conditions
                .items()
                .filter_map(|it| code(declarations, it.get("expression"), &["bool"]))
                .collect()
        };
        // Only a rule of a ClusterPolicy and a mutation's conditions may read the variables.
        let has_late_conditions = !sources.holder.get("validations").is_set();
        let early_conditions = conditions(&declarations);
        let variable = |it: Field| {
            let (name, field) = (it.get("name").raw()?, it.get("expression"));
            let compiled = declarations.define(name, &rewrite.apply(field.raw()?));
            Some((name.to_owned(), Code { place: field.place(), compiled }))
        };
        let variables = sources.holder.get("variables").items().filter_map(variable).collect();
        let [mut of_messages, mut of_patches] = [declarations.clone(), declarations.clone()];
        of_messages.names.retain(|name| *name != "authorizer");
        of_patches.dialect = Dialect::Mutation;
        let validation = |it: Field| {
            let message = it.get("messageExpression");
            Some(Validation {
                test: code(&declarations, it.get("expression"), &["bool"])?,
                message: it.get("message").raw().map(str::to_owned),
                message_expression: code(&of_messages, message, &["string"])
                    .filter(|it| !it.source().is_empty()),
            })
        };
        let patch = |it: Field| match it.get("patchType").raw()? {
            "JSONPatch" => {
                code(&of_patches, it.at("jsonPatch.expression"), &["list(JSONPatch)"]).map(Patch::Json)
            }
            _ => code(&of_patches, it.at("applyConfiguration.expression"), &["Object"]).map(Patch::Apply),
        };
        let annotation = |it: Field| code(&declarations, it.get("valueExpression"), &["string", "null"]);
        Self {
            variables,
            conditions: if has_late_conditions { conditions(&declarations) } else { early_conditions },
            validations: sources.validations.items().filter_map(validation).collect(),
            patches: sources.holder.get("mutations").items().filter_map(patch).collect(),
            audit_annotations: sources
                .holder
                .get("auditAnnotations")
                .items()
                .filter_map(annotation)
                .collect(),
        }
    }

    pub fn code(&self) -> impl Iterator<Item = &Code> {
        let of_validations =
            self.validations.iter().flat_map(|it| [&it.test].into_iter().chain(&it.message_expression));
        let of_patches = self.patches.iter().map(|(Patch::Json(code) | Patch::Apply(code))| code);
        let of_variables = self.variables.iter().map(|(_, code)| code);
        of_variables
            .chain(&self.conditions)
            .chain(of_validations)
            .chain(of_patches)
            .chain(&self.audit_annotations)
    }

    pub fn compiles(&self) -> bool {
        self.code().all(|code| code.compiled.is_ok())
    }

    /// `scope` with the program's variables defined.
    pub fn within<'a>(&'a self, mut scope: Scope<'a>) -> Scope<'a> {
        for (name, code) in &self.variables {
            code.compiled.iter().for_each(|expression| scope.define(name, expression));
        }
        scope
    }
}
