//! The conditions under which a policy's violation happens.

use crate::kube::kinds;
use crate::kube::policy::{Binding, Policy, PolicySource, Submission, Violation};
use crate::manifest::{BundleKind, Object};
use crate::rules::Context;
use crate::rules::mutated::SAME_CLUSTER;

/// A condition, if something else may change the object before the policy sees it.
pub fn of_the_object(
    cx: &Context,
    policy: &Policy,
    submission: &Submission,
    violation: &Violation,
) -> Option<&'static str> {
    let object = submission.object;
    let has_limit_range =
        || cx.cluster.limit_ranges(object).0.possible.iter().any(|ranges| !ranges.is_empty());
    let reads_omitted =
        |kind, key| object.is(kind) && !object.at("spec").get(key).is_set() && policy.may_read(key);
    let effect = cx.mutated.and_then(|mutated| mutated.effect_on(object));
    // What the repository says of its cluster must not lower an enforced policy.
    if cx.cluster.is_enforced() {
        None
    } else if cx.cluster.may_mutate(&submission.request) {
        Some("no mutating webhook corrects it first")
    } else if effect.is_some_and(|it| !it.unknown.is_empty()) || cx.cluster.has_other_mutating_policy() {
        Some("no mutating policy corrects it first")
    } else if submission.workload.is_some() && has_limit_range() && policy.may_read("resources") {
        Some("the defaults of the namespace's LimitRange don't correct it")
    } else if submission.old.is_some_and(Object::is_live) && violation.may_be_of_the_old {
        Some("the apply removes what only the live object has here")
    } else if reads_omitted(kinds::PERSISTENT_VOLUME_CLAIM, "storageClassName") {
        Some("no default StorageClass corrects it first")
    } else if reads_omitted(kinds::INGRESS, "ingressClassName") {
        Some("no default IngressClass corrects it first")
    } else {
        None
    }
}

/// A condition, if the policy may not be in force when the object arrives.
pub fn of_the_policy(cx: &Context, binding: &Binding, submission: &Submission) -> Option<&'static str> {
    let (object, policy) = (submission.object, binding.policy);
    let own_policy =
        (policy.kind.is_kyverno() && binding.standing == PolicySource::Own).then_some(&policy.object);
    let comes_later =
        |own: &Object| !cx.is_deployed(own) && cx.plans().iter().all(|plan| plan.is_after(own, object));
    if binding.standing == PolicySource::Peer {
        Some(SAME_CLUSTER)
    } else if own_policy.is_some_and(|own| cx.may_be_a_choice(own, object)) {
        Some(Context::BOTH_ARE_APPLIED)
    // A workload goes on making pods.
    } else if !submission.is_for_a_workloads_pod()
        && cx.bundle.kind != BundleKind::Loose
        && binding.object.or(own_policy).is_some_and(comes_later)
    {
        Some(
            "the policy is already in force: the first apply sends it after this object (--base or --facts would settle it)",
        )
    } else {
        None
    }
}
