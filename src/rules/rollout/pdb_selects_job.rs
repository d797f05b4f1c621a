use crate::finding::{Report, Severity};
use crate::kube::apply;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for budget in DisruptionBudget::all(cx.bundle) {
        let Some(limit) = budget.limit().filter(|limit| limit.needs_scale()) else { continue };
        let mut covered = budget.covers(cx.pods()).certain;
        covered.retain(|workload| {
            !cx.cluster.makes_no_pod(workload) && !apply::runs_apart(workload.object, &[])
        });
        let is_job = |workload: &&Workload| workload.kind.runs_to_completion();
        if limit.blocks_at_any_size() && covered.iter().all(is_job) {
            continue;
        }
        let is_daemon = |workload: &&Workload| workload.kind == WorkloadKind::DaemonSet;
        let culprits = covered.iter().copied().filter(|workload| is_daemon(workload) || is_job(workload));
        let Some(culprit) = culprits.min_by_key(|it| (!is_daemon(it), it.is_deleted_when_done())) else {
            continue;
        };
        let stops_drains = covered.iter().any(|workload| workload.kind.is_evicted_by_a_drain());
        let severity = match stops_drains && !culprit.is_deleted_when_done() {
            true => Severity::Error,
            false => Severity::Note,
        };
        let (object, kind) = (culprit.object, culprit.object.kind());
        let help = if is_job(&culprit) {
            "leave Jobs out of the budget's selector (a live Job's own labels can't be changed):\n\
             matchExpressions: [{key: job-name, operator: DoesNotExist}]"
        } else {
            "give minAvailable as a whole number, or narrow the budget's selector"
        };
        report
            .add(
                severity,
                format!("{} will allow no eviction, as it also counts the pods of {object}", budget.object),
            )
            .at(limit.field(&budget), "this needs the size of everything that the budget covers")
            .also(
                culprit.labels_field(),
                format!("it covers these pods, and a {kind} has no size to ask for"),
            )
            .only_if(is_job(&culprit).then_some("a pod of the Job exists, even one that has finished"))
            .help(help);
    }
}
