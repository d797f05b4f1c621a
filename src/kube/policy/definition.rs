//! A compiled policy, of any kind that we can run.

use super::engines::PolicyKind;
use super::kyverno::{self, Exception};
use super::program::{Code, Program, Rewrite, Sources};
use crate::kube::cel::{CompileError, Dialect};
use crate::manifest::{Bundle, Object, Place};
use crate::yaml::Node;

pub struct Policy {
    pub object: Object,
    pub kind: PolicyKind,
    pub(super) body: Body,
    names_updates_alone: bool,
}

pub(super) enum Body {
    /// Of a ValidatingAdmissionPolicy or a MutatingAdmissionPolicy.
    Program(Program),
    Validating(Box<kyverno::Validating>),
    Rules(kyverno::Rules),
}

/// The policies and exceptions of one bundle.
#[derive(Default)]
pub struct Policies {
    pub all: Vec<Policy>,
    pub exceptions: Vec<Exception>,
}

impl Policies {
    pub fn of(bundle: &Bundle) -> Self {
        let whole = || bundle.objects().iter().filter(|object| !object.is_fragment());
        Self {
            all: whole().filter_map(Policy::compile).collect(),
            exceptions: whole().filter_map(Exception::compile).collect(),
        }
    }
}

impl Policy {
    pub fn compile(object: &Object) -> Option<Self> {
        let kind = PolicyKind::of(object)?;
        let body = match kind {
            PolicyKind::Validating | PolicyKind::Mutating => Body::Program(Program::compile(
                Sources::of(object.at("spec")),
                Dialect::Kubernetes,
                Rewrite::NONE,
            )),
            PolicyKind::KyvernoValidating => Body::Validating(kyverno::Validating::compile(object).into()),
            PolicyKind::KyvernoRules => Body::Rules(kyverno::Rules::compile(object)),
        };
        let lists = |list: Node, operation| list.items().any(|it| it.as_str() == Some(operation));
        let names_updates_alone = object.may_have_entry(|key, list| {
            matches!(key, "operations" | "value") && lists(list, "UPDATE") != lists(list, "CREATE")
        });
        Some(Self { object: object.clone(), kind, body, names_updates_alone })
    }

    /// Whether the policy may match an update although it doesn't match the same object's creation.
    pub fn names_updates_alone(&self) -> bool {
        self.names_updates_alone || !self.kind.is_kyverno()
    }

    pub fn name(&self) -> &str {
        self.object.name().unwrap_or_default()
    }

    fn code(&self) -> impl Iterator<Item = &Code> {
        let programs = match &self.body {
            Body::Program(program) => vec![program],
            Body::Validating(policy) => vec![policy.program()],
            Body::Rules(rules) => rules.programs().collect(),
        };
        programs.into_iter().flat_map(Program::code)
    }

    /// The expressions that don't compile.
    pub fn mistakes(&self) -> impl Iterator<Item = (&Code, &CompileError)> {
        self.code().filter_map(|code| Some((code, code.compiled.as_ref().err()?)))
    }

    /// Each rule that we can't run, and why.
    pub fn unrun_rules(&self) -> &[(Place, String)] {
        if let Body::Rules(rules) = &self.body { &rules.unrun } else { &[] }
    }

    /// Whether one of the policy's expressions contains `text`, and so may read the field of that name.
    pub fn spells(&self, text: &str) -> bool {
        self.code().any(|code| code.source().contains(text))
    }

    /// Whether an expression or a pattern may read a field of this name.
    pub fn may_read(&self, key: &str) -> bool {
        self.spells(key)
            || (self.kind == PolicyKind::KyvernoRules
                && self.object.may_have_entry(|own, _| own.contains(key)))
    }

    pub(super) fn fails_closed(&self) -> bool {
        let spec = self.object.at("spec");
        spec.at("webhookConfiguration.failurePolicy").or(spec.get("failurePolicy")).text_or("Fail")
            == Some("Fail")
    }

    /// The only namespace that the policy applies to. `None` if its kind is cluster-wide, and
    /// `Some(None)` if the namespace is omitted.
    pub fn namespace(&self) -> Option<Option<&str>> {
        matches!(self.object.kind(), "Policy" | "NamespacedValidatingPolicy").then(|| self.object.namespace())
    }
}
