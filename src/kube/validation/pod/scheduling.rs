//! Affinity, tolerations and spread constraints.

use crate::kube::features::Feature;
use crate::kube::validation::review::{Review, is_unset};
use crate::kube::validation::selectors;
use crate::kube::workload::Workload;
use crate::manifest::{Field, Object};

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let nodes = spec.at("affinity.nodeAffinity");
    selectors::nodes(r, nodes.get(REQUIRED));
    nodes.get(PREFERRED).items().for_each(|term| selectors::node_term(r, term.get("preference")));
    for pods in [spec.at("affinity.podAffinity"), spec.at("affinity.podAntiAffinity")] {
        let preferred = pods.get(PREFERRED).items().map(|term| term.get("podAffinityTerm"));
        for term in pods.get(REQUIRED).items().chain(preferred) {
            selectors::labels(r, term.get("labelSelector"));
            selectors::labels(r, term.get("namespaceSelector"));
            label_keys(r, term, spec, true);
        }
    }
    spec.get("tolerations").items().for_each(|item| toleration(r, item));
    r.unique_names(spec.get("schedulingGates").items(), "scheduling gate");
    spread(r, spec);
}

fn toleration<'a>(r: &mut Review<'a>, toleration: Field<'a>) {
    match toleration.get("operator").text_or("Equal") {
        Some("Exists") => r.forbid(toleration, &["value"], "with the operator Exists"),
        Some("Equal") => r.require(toleration, "key", "a toleration without operator: Exists"),
        Some("Gt" | "Lt") => r.without(Feature::TaintTolerationComparisonOperators, |r| {
            r.among(toleration.get("operator"), &["Equal", "Exists"]);
        }),
        _ => {}
    }
    if matches!(toleration.get("effect").text_or(""), Some("" | "NoSchedule" | "PreferNoSchedule")) {
        r.forbid(toleration, &["tolerationSeconds"], "unless the effect is NoExecute");
    }
}

fn spread<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let constraints = spec.get("topologySpreadConstraints");
    let pair = |item: Field<'a>| {
        Some((
            (item.get("topologyKey").text()?, item.get("whenUnsatisfiable").text()?),
            item.get("topologyKey"),
        ))
    };
    r.unique_by(constraints.items().filter_map(pair), "topologyKey and whenUnsatisfiable");
    for constraint in constraints.items() {
        selectors::labels(r, constraint.get("labelSelector"));
        r.not_blank(constraint.get("nodeAffinityPolicy"));
        r.not_blank(constraint.get("nodeTaintsPolicy"));
        if constraint.get("whenUnsatisfiable").text() == Some("ScheduleAnyway") {
            r.forbid(constraint, &["minDomains"], "with ScheduleAnyway");
        }
        label_keys(r, constraint, spec, r.has(Feature::MatchLabelKeysInPodTopologySpreadSelectorMerge));
    }
}

/// With `is_merged`, the server adds each key that a new pod has as a label to the term's selector,
/// and then refuses a key that stands there twice. Without, the key can't stand there at all.
fn label_keys<'a>(r: &mut Review<'a>, term: Field<'a>, pod: Field<'a>, is_merged: bool) {
    let selector = term.get("labelSelector");
    if is_unset(selector) {
        r.forbid(term, &["matchLabelKeys", "mismatchLabelKeys"], "without a labelSelector");
    }
    for key in term.get("matchLabelKeys").items() {
        let Some(name) = key.text() else { continue };
        if let Some(twin) = term.get("mismatchLabelKeys").items().find(|other| other.text() == Some(name)) {
            let problem = format!("`{name}` is in both matchLabelKeys and mismatchLabelKeys");
            r.refuse(key, problem, "remove it from one of them").given(twin);
        }
        let in_expressions = selector.get("matchExpressions").items().map(|expression| expression.get("key"));
        let in_labels = Some(selector.get("matchLabels").get(name)).filter(|label| label.is_written());
        let mut uses = in_labels.into_iter().chain(in_expressions.filter(|key| key.text() == Some(name)));
        let Some(first) = uses.next() else { continue };
        let refuse = |r: &mut Review<'a>| {
            r.refuse(
                key,
                format!("`{name}` is in both matchLabelKeys and labelSelector"),
                "remove it from one of them",
            )
            .given(first);
        };
        if !is_merged || uses.next().is_some() {
            refuse(r);
        } else if pods_have_label(pod.object(), name) && !pod.object().is_live() {
            r.of_pods(refuse);
        }
    }
}

/// Whether the pods get the label `key`, from the template or from the controller.
fn pods_have_label(object: &Object, key: &str) -> bool {
    let is_added = |it: Workload| {
        it.kind.revision_labels().iter().chain(it.kind.instance_labels()).any(|own| *own == key)
    };
    super::template_of(object).at("metadata.labels").get(key).is_set()
        || Workload::alone(object).is_some_and(is_added)
}
