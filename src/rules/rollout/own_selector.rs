//! Helpers for rules on a selector that should match the pods that carry it.

use crate::kube::workload::Workload;
use crate::kube::{Lookup, Requirement, Selector};
use crate::manifest::Place;
use crate::rules::Context;

/// Whether `selector` may be meant for another workload than `workload`. No `namespace` means any.
pub fn may_mean_another(
    cx: &Context,
    selector: &Selector,
    workload: &Workload,
    namespace: Option<&str>,
) -> bool {
    let pods = cx.pods();
    let candidates = pods.at(pods.index.labels.possible(selector, namespace));
    let in_bundle = candidates.filter(|it| !selector.matches(it.pod_labels()).is_no()).map(|it| it.object);
    let mut all = in_bundle.chain(cx.cluster.matched_anywhere(selector, namespace));
    all.any(|other| !other.has_identity_of(workload.object) && !other.is_in(namespace).is_no())
}

/// The requirements that the workload's own pods certainly fail.
pub fn unmet<'s>(selector: &'s Selector, workload: &Workload) -> Vec<&'s Requirement> {
    selector.0.iter().filter(|requirement| requirement.matches(workload.pod_labels()).is_no()).collect()
}

/// A label that says what the pods have in place of what `requirement` asks for.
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
