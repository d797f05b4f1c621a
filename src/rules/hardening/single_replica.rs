use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::autoscaler::Autoscaler;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads().filter(|it| it.kind == WorkloadKind::Deployment) {
        let Some(replicas) = workload.replicas().filter(|it| it.least == 1) else { continue };
        if may_have_to_run_alone(cx, workload) {
            continue;
        }
        let weakness = match replicas.scaled_by {
            Some((least, _)) if Autoscaler { object: least.object() }.is_keda() => continue,
            Some((least, _)) => Weakness::new(
                least,
                "the autoscaler goes down to 1 pod",
                "minReplicas: 2  # with maxReplicas above it; leave replicas out of the Deployment",
            ),
            None => Weakness::new(
                replicas.field,
                "this runs 1 pod",
                "replicas: 2  # if two may run at once, and no autoscaler sets the count",
            ),
        };
        advise(report, format!("{} is down whenever its one pod is evicted", workload.object), [weakness]);
    }
}

/// Whether a second pod is unwanted, or may find no node or no volume.
fn may_have_to_run_alone<'a>(cx: &Context<'a>, workload: &Workload<'a>) -> bool {
    let is_shared = |name| {
        let claim = cx.cluster.claim(workload, name);
        claim.is_some_and(|claim| claim.modes().strings().any(|mode| mode.ends_with("Many")))
    };
    workload.rollout().is_none()
        || workload.placement().node_name().is_some()
        || workload.pod.host_ports().next().is_some()
        || workload.anti_affinity_terms().any(|(_, is_required)| is_required)
        || !workload.volumes().filter_map(|volume| volume.claim.raw()).all(is_shared)
}
