//! Affinity, tolerations and spread constraints.

use crate::kube::validation::review::{Review, is_unset};
use crate::kube::validation::selectors;
use crate::manifest::Field;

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
        }
    }
    spec.get("tolerations").items().for_each(|item| toleration(r, item));
    spread(r, spec.get("topologySpreadConstraints"));
}

fn toleration<'a>(r: &mut Review<'a>, toleration: Field<'a>) {
    match toleration.get("operator").text_or("Equal") {
        Some("Exists") => r.forbid(toleration, &["value"], "with the operator Exists"),
        Some("Equal") => r.require(toleration, "key", "a toleration without operator: Exists"),
        _ => {}
    }
    if matches!(toleration.get("effect").text_or(""), Some("" | "NoSchedule" | "PreferNoSchedule")) {
        r.forbid(toleration, &["tolerationSeconds"], "unless the effect is NoExecute");
    }
}

fn spread<'a>(r: &mut Review<'a>, constraints: Field<'a>) {
    let pair = |item: Field<'a>| {
        Some((
            (item.get("topologyKey").text()?, item.get("whenUnsatisfiable").text()?),
            item.get("topologyKey"),
        ))
    };
    r.unique_by(constraints.items().filter_map(pair), "topologyKey and whenUnsatisfiable");
    // Until then the server dropped minDomains and matchLabelKeys, or didn't read the selector.
    if r.is_before(27) {
        return;
    }
    for constraint in constraints.items() {
        selectors::labels(r, constraint.get("labelSelector"));
        if constraint.get("whenUnsatisfiable").text() == Some("ScheduleAnyway") {
            r.forbid(constraint, &["minDomains"], "with ScheduleAnyway");
        }
        if is_unset(constraint.get("labelSelector")) {
            r.forbid(constraint, &["matchLabelKeys"], "without a labelSelector");
        }
    }
}
