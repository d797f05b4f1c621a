use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::workload::WorkloadKind;
use crate::rules::Context;

const REMEDY: &str = "ttlSecondsAfterFinished: 86400  # not under Argo CD or Flux, which would run it again";

pub fn check(cx: &Context, report: &mut Report) {
    // A tool that reconciles makes a deleted Job anew.
    if cx.is_reconciled() {
        return;
    }
    for job in cx.workloads().iter().filter(|it| it.kind == WorkloadKind::Job && !it.is_deleted_when_done()) {
        let ttl = job.object.at("spec.ttlSecondsAfterFinished");
        if ttl.is_absent().is_yes() && !cx.plans().iter().any(|plan| plan.is_hook(job.object)) {
            let headline = format!("{} and its pods stay after it has finished", job.object);
            advise(report, headline, [Weakness::new(ttl, "nothing deletes it", REMEDY)]);
        }
    }
}
