use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::features::Feature;
use crate::rules::Context;

const ADD: &str = "add one PodDisruptionBudget that selects only its pods, with maxUnavailable: 1 and \
    unhealthyPodEvictionPolicy: AlwaysAllow";

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        // A budget for one pod either blocks drains or protects nothing.
        let Some(replicas) = workload.replicas().filter(|it| it.least > 1) else { continue };
        if !workload.object.is_fragment() && !cx.cluster.may_have_budget(workload) {
            let headline =
                format!("drains may evict all {} pods of {} at once", replicas.least, workload.object);
            advise(report, headline, [Weakness::new(replicas.field, "no budget selects these pods", ADD)]);
        }
    }
    if !cx.cluster.likely_version().has(Feature::PDBUnhealthyPodEvictionPolicy) {
        return;
    }
    for budget in DisruptionBudget::all(cx.bundle) {
        let policy = budget.object.at("spec.unhealthyPodEvictionPolicy");
        if policy.is_absent().is_yes() {
            let weakness = Weakness::new(
                policy,
                "the policy defaults to IfHealthyBudget",
                "unhealthyPodEvictionPolicy: AlwaysAllow",
            );
            advise(
                report,
                format!("{} holds up drains while its pods are crashing", budget.object),
                [weakness],
            );
        }
    }
}
