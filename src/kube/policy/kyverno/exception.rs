//! A PolicyException, of the group for ValidatingPolicies or of that for ClusterPolicies.

use super::selection::Target;
use crate::kube::cel::{Dialect, Scope};
use crate::kube::policy::engines::is_exception;
use crate::kube::policy::evaluation::all_hold;
use crate::kube::policy::program::{Program, Rewrite, Sources};
use crate::kube::policy::{Policy, PolicyKind};
use crate::manifest::{Answer, Field, Object};
use crate::text::glob_match;

pub struct Exception {
    pub object: Object,
    program: Program,
}

impl Exception {
    pub fn compile(object: &Object) -> Option<Self> {
        let program = || Program::compile(Sources::of(object.at("spec")), Dialect::Kyverno, Rewrite::NONE);
        is_exception(object).then(|| Self { object: object.clone(), program: program() })
    }

    /// The entries that name `policy`.
    pub fn entries_for<'e>(&'e self, policy: &Policy) -> impl Iterator<Item = Field<'e>> {
        let (key, name) = match (policy.kind, policy.namespace().flatten()) {
            (PolicyKind::KyvernoRules, Some(namespace)) => {
                ("exceptions", format!("{namespace}/{}", policy.name()))
            }
            (PolicyKind::KyvernoRules, None) => ("exceptions", policy.name().to_owned()),
            _ => ("policyRefs", policy.name().to_owned()),
        };
        self.object.at("spec").get(key).items().filter(move |entry| match key {
            "exceptions" => entry.get("policyName").raw() == Some(&name),
            _ => {
                entry.get("name").raw() == Some(&name)
                    && entry.get("kind").raw() == Some(policy.object.kind())
            }
        })
    }

    /// Whether the exception's `matchConditions` hold. It is for a ValidatingPolicy.
    pub(super) fn holds_in(&self, scope: &Scope) -> Answer {
        all_hold(&self.program.conditions, scope).ok().into()
    }

    /// Whether the exception exempts `target` from the ClusterPolicy's rule called `rule`.
    pub(super) fn covers(&self, policy: &Policy, rule: &str, target: Target) -> Answer {
        let mut listed = self.entries_for(policy).flat_map(|entry| entry.get("ruleNames").strings());
        if !listed.any(|pattern| glob_match(pattern, rule)) {
            return Answer::No;
        }
        // Its conditions are JMESPath.
        let meets_conditions =
            if self.object.at("spec.conditions").is_set() { Answer::Unknown } else { Answer::Yes };
        target.is_picked_by(self.object.at("spec.match")).and(meets_conditions)
    }
}
