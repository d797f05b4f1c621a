use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::rules::Context;

/// A required spread or anti-affinity could leave a rollout with no node for its extra pod.
const REMEDY: &str = "add to topologySpreadConstraints, with the pod's own labels:\n\
    {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: ...}}";

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(replicas) = workload.replicas().filter(|it| it.most > 1) else { continue };
        let spread = workload.pod.spec.get("topologySpreadConstraints");
        if spread.is_empty().is_yes()
            && workload.pod.spec.at("affinity.podAntiAffinity").is_empty().is_yes()
            && workload.pod.host_ports().next().is_none()
            && workload.placement().node_name().is_none()
            && !workload.may_gather_on_a_node()
        {
            let headline = format!("all {} pods of {} may land on one node", replicas.most, workload.object);
            advise(
                report,
                headline,
                [Weakness::new(spread, "only the scheduler's defaults spread them", REMEDY)],
            );
        }
    }
}
