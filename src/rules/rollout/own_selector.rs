//! What to say of a selector that should match the pods that carry it.

use crate::kube::workload::Workload;
use crate::kube::{Lookup, Requirement, Selector};
use crate::manifest::{Object, Place};
use crate::rules::Context;

/// The workloads of any namespace, other than `workload`, that `selector` may be meant for.
pub fn others<'c>(
    cx: &'c Context,
    selector: &'c Selector,
    workload: &'c Workload,
) -> impl Iterator<Item = &'c Object> {
    let in_bundle = cx.pods().may_match(selector).map(|other| other.object);
    in_bundle
        .chain(cx.cluster.matched_anywhere(selector))
        .filter(|other| !other.has_identity_of(workload.object))
}

/// The requirements that the workload's own pods certainly fail.
pub fn unmet<'s>(selector: &'s Selector, workload: &Workload) -> Vec<&'s Requirement> {
    selector.0.iter().filter(|requirement| requirement.matches(workload.pod_labels()).is_no()).collect()
}

/// What the pods have in place of what `requirement` asks for.
pub fn instead_of(requirement: &Requirement, workload: &Workload) -> (Place, String) {
    let (key, labels) = (&requirement.key, workload.pod.metadata.get("labels"));
    match workload.pod_labels().get(key) {
        Lookup::Set(value) => (labels.get(key).place(), format!("the pods have {key}={value}")),
        _ => (labels.place(), format!("the pods have no label {key}")),
    }
}

/// A `labelSelector` to type.
pub fn spelt(workload: &Workload) -> String {
    format!("labelSelector:\n  matchLabels: {}", own_labels(workload))
}

/// The labels by which the workload finds its pods, as a mapping to type.
pub fn own_labels(workload: &Workload) -> String {
    let labels = workload.object.at("spec.selector.matchLabels").or(workload.pod.metadata.get("labels"));
    let pairs: Vec<_> =
        labels.entries().filter_map(|(key, value)| Some(format!("{key}: {:?}", value.raw()?))).collect();
    format!("{{{}}}", pairs.join(", "))
}
