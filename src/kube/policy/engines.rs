//! Which kinds of object are policies, and which of those we can run.

use crate::kube::kinds;
use crate::kube::pod_security::Level;
use crate::manifest::{Field, Object, group_of};

const KYVERNO: &str = "kyverno.io";
const KYVERNO_CEL: &str = "policies.kyverno.io";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolicyKind {
    /// A ValidatingAdmissionPolicy.
    Validating,
    /// A MutatingAdmissionPolicy.
    Mutating,
    /// A ValidatingPolicy or a NamespacedValidatingPolicy.
    KyvernoValidating,
    /// A ClusterPolicy or a Policy.
    KyvernoRules,
}

impl PolicyKind {
    pub fn of(object: &Object) -> Option<Self> {
        match (object.group(), object.kind()) {
            (_, kind) if !kind.ends_with("Policy") => None,
            _ if object.is(kinds::ADMISSION_POLICY) => Some(Self::Validating),
            _ if object.is(kinds::MUTATING_POLICY) => Some(Self::Mutating),
            // In another mode it judges plain JSON, or requests to a proxy.
            (KYVERNO_CEL, "ValidatingPolicy" | "NamespacedValidatingPolicy") => {
                (object.at("spec.evaluation.mode").raw().is_none_or(|mode| mode == "Kubernetes"))
                    .then_some(Self::KyvernoValidating)
            }
            (KYVERNO, "ClusterPolicy" | "Policy") => {
                rules_of(object).any(|rule| rule.get("validate").is_set()).then_some(Self::KyvernoRules)
            }
            _ => None,
        }
    }

    pub fn is_kyverno(self) -> bool {
        matches!(self, Self::KyvernoValidating | Self::KyvernoRules)
    }
}

pub(super) fn rules_of(policy: &Object) -> impl Iterator<Item = Field<'_>> {
    policy.at("spec.rules").items()
}

pub(super) fn is_exception(object: &Object) -> bool {
    object.kind() == "PolicyException" && [KYVERNO, KYVERNO_CEL].contains(&object.group())
}

/// Whether `object` is a policy that we can't run.
pub fn is_of_another_engine(object: &Object) -> bool {
    let is_a_policy = match object.group() {
        KYVERNO | KYVERNO_CEL | "policies.kubewarden.io" | "policy.jspolicy.com" => {
            object.kind().ends_with("Policy") || object.kind().ends_with("PolicyGroup")
        }
        group => ["templates", "constraints", "mutations"]
            .iter()
            .any(|it| group.strip_suffix(".gatekeeper.sh") == Some(it)),
    };
    is_a_policy && PolicyKind::of(object).is_none()
}

/// Whether `object` is a mutating policy of Kyverno or Gatekeeper.
pub fn changes_objects(object: &Object) -> bool {
    match (object.group(), object.kind()) {
        (KYVERNO, _) => rules_of(object).any(|rule| rule.get("mutate").is_set()),
        ("mutations.gatekeeper.sh", kind) => matches!(kind, "Assign" | "ModifySet"),
        (_, kind) => matches!(kind, "MutatingPolicy" | "NamespacedMutatingPolicy"),
    }
}

/// Whether `object` is a policy of any engine, a binding or an exception.
pub fn configures_policies(object: &Object) -> bool {
    let is_a_binding =
        object.is(kinds::ADMISSION_POLICY_BINDING) || object.is(kinds::MUTATING_POLICY_BINDING);
    is_a_binding || PolicyKind::of(object).is_some() || is_exception(object) || is_of_another_engine(object)
}

/// The group and kind of a policy's parameters.
pub fn parameter_kind(policy: &Object) -> Option<(&str, &str)> {
    let kind = policy.at("spec.paramKind");
    Some((group_of(kind.get("apiVersion").raw()?), kind.get("kind").raw()?))
}

/// A part that the policy needs and lacks: where it belongs, and a message.
pub fn omission(policy: &Object) -> Option<(Field<'_>, &'static str)> {
    let (kind, spec) = (PolicyKind::of(policy)?, policy.at("spec"));
    let lacks = |holder: Field, key| holder.at(key).is_empty().is_yes();
    if kind == PolicyKind::KyvernoRules {
        return rules_of(policy).find_map(|rule| {
            let (cel, security) = (rule.at("validate.cel"), rule.at("validate.podSecurity"));
            if lacks(rule, "match") {
                Some((rule, "this rule has no `match`"))
            } else if cel.is_set() && lacks(cel, "expressions") {
                Some((cel, "`cel` has no `expressions`"))
            } else if security.is_set() && security.get("level").raw().and_then(Level::named).is_none() {
                Some((security.get("level"), "`level` must be privileged, baseline or restricted"))
            } else {
                None
            }
        });
    }
    if lacks(spec, "matchConstraints.resourceRules") {
        Some((spec, "it has no `matchConstraints.resourceRules`"))
    } else if ["validations", "auditAnnotations", "mutations"].iter().all(|key| lacks(spec, key)) {
        Some((spec, "it has no `validations` or `mutations`"))
    } else {
        None
    }
}
