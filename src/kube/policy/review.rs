//! Runs a policy's expressions on one request.

use serde_json::{Value, json};

use super::definition::Validation;
use super::{Admitted, Code, Policy};
use crate::kube::Version;
use crate::kube::admission::Request;
use crate::kube::cel::{Evaluated, Scope};
use crate::kube::defaults::stored;
use crate::manifest::{Object, Step};

#[derive(Default)]
pub struct Judgement<'p> {
    pub violations: Vec<Violation<'p>>,
    /// What kept some expression from an answer.
    pub unknown: Option<String>,
}

pub struct Violation<'p> {
    pub code: &'p Code,
    pub message: String,
    /// Whether the expression failed to run, rather than came out false.
    pub is_error: bool,
    /// The field of the object that decided it.
    pub path: Vec<Step>,
}

impl Policy {
    /// `namespace` is `None` if it isn't in view.
    pub fn judge(
        &self,
        request: &Request,
        subject: &Admitted,
        namespace: Option<&Object>,
        parameters: Option<&Object>,
        version: Option<Version>,
    ) -> Judgement<'_> {
        let mut scope = scope_of(request, subject, namespace).on_version(version);
        scope.bind("params", &parameters.map_or(Value::Null, stored));
        for (name, code) in &self.variables {
            if let Ok(expression) = &code.compiled {
                scope.define(name, expression);
            }
        }
        let is_secret = subject.value["kind"] == "Secret";
        let mut review = Review { scope, is_secret, judgement: Judgement::default() };
        if self.conditions.iter().any(|condition| review.holds(condition) == Some(false)) {
            return Judgement::default();
        }
        if review.judgement.violations.is_empty() {
            // If it is unsure whether the policy applies, a pass is still a pass.
            let doubt = review.judgement.unknown.take();
            self.validations.iter().for_each(|validation| review.validate(validation));
            if doubt.is_some() && !std::mem::take(&mut review.judgement.violations).is_empty() {
                review.judgement.unknown = doubt;
            }
        }
        review.judgement.violations.retain(|violation| !violation.is_error || self.fails_closed());
        review.judgement
    }
}

fn scope_of<'p>(request: &Request, subject: &Admitted, namespace: Option<&Object>) -> Scope<'p> {
    let Request { group, version, resource, .. } = request;
    let (kind, metadata) = (&subject.value["kind"], &subject.value["metadata"]);
    let kind = json!({"group": group, "version": version, "kind": kind});
    let resource = json!({"group": group, "version": version, "resource": resource.plural});
    let mut attributes = json!({
        "kind": kind, "requestKind": kind, "resource": resource, "requestResource": resource,
        "name": metadata["name"], "operation": request.operation(), "dryRun": false,
    });
    let own_namespace = if request.resource.plural == "namespaces" { "name" } else { "namespace" };
    if let Some(name) = metadata[own_namespace].as_str() {
        attributes["namespace"] = name.into();
    }
    let mut scope = Scope::new();
    scope.bind("object", &subject.value);
    scope.bind("oldObject", &subject.old);
    scope.bind("request", &attributes);
    match namespace {
        _ if request.resource.namespaced.is_no() => scope.bind("namespaceObject", &Value::Null),
        Some(namespace) => scope.bind("namespaceObject", &stored(namespace)),
        None => {
            scope.bind("namespaceObject", &json!({"metadata": {"name": metadata["namespace"]}}));
            for path in ["namespaceObject.metadata.labels", "namespaceObject.metadata.annotations"] {
                scope.bind_unknown(path, "the Namespace, which is not in view");
            }
        }
    }
    scope.bind_unknown("request.userInfo", "who applies it");
    scope.bind_unknown("request.options", "the request's options");
    scope.bind_unknown("authorizer", "the authorizer");
    scope
}

struct Review<'p> {
    scope: Scope<'p>,
    /// Text that an expression makes of a Secret may hold its values.
    is_secret: bool,
    judgement: Judgement<'p>,
}

impl<'p> Review<'p> {
    /// `None` where it has no answer, which is recorded.
    fn holds(&mut self, code: &'p Code) -> Option<bool> {
        let failure = match self.scope.evaluate(code.compiled.as_ref().ok()?) {
            Evaluated::Value(Value::Bool(holds)) => return Some(holds),
            Evaluated::Unknown(what) => {
                self.judgement.unknown.get_or_insert(format!("it needs {what}"));
                return None;
            }
            Evaluated::OverBudget => {
                self.judgement.unknown.get_or_insert("it may pass the server's cost limit".to_owned());
                return None;
            }
            Evaluated::Value(_) => "its result is not true or false".to_owned(),
            Evaluated::Error(_) if self.is_secret => "an error".to_owned(),
            Evaluated::Error(message) => message,
        };
        self.violate(code, failure, true);
        None
    }

    fn validate(&mut self, validation: &'p Validation) {
        if self.holds(&validation.test) != Some(false) {
            return;
        }
        let expression = validation.message_expression.as_ref().filter(|_| !self.is_secret);
        let computed = expression.and_then(|code| self.scope.message(code.compiled.as_ref().ok()?));
        let written = validation.message.as_deref().map(str::trim).filter(|text| !text.is_empty());
        let message = computed.or(written.map(str::to_owned)).unwrap_or_else(|| {
            let words: Vec<_> = validation.test.source().split_whitespace().collect();
            format!("failed expression: {}", words.join(" "))
        });
        self.violate(&validation.test, message, false);
    }

    fn violate(&mut self, code: &'p Code, message: String, is_error: bool) {
        let path =
            code.compiled.as_ref().ok().and_then(|expression| self.scope.culprit(expression, "object"));
        self.judgement.violations.push(Violation { code, message, is_error, path: path.unwrap_or_default() });
    }
}
