use super::gate::stands_before;
use crate::cluster::Known;
use crate::finding::Report;
use crate::kube::pod_security::violations;
use crate::rules::Context;
use crate::text::distinct;

/// More lines than this would bury the finding; the help still covers them all.
const LINES_SHOWN: usize = 8;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(Known { value: enforced, doubts }) = cx.cluster.enforced_level(workload) else { continue };
        let mut found = violations(workload.pod, enforced.level, enforced.version);
        // OpenShift's SCCs fill in all that the restricted level demands.
        if found.iter().any(|violation| violation.is_omission)
            && (cx.cluster.is_openshift_for(workload.object) || cx.cluster.may_rewrite_pods(workload))
        {
            found.retain(|violation| !violation.is_omission);
        }
        found.sort_by_key(|violation| violation.is_omission);
        let Some((first, others)) = found.split_first() else { continue };
        if !stands_before(cx, enforced.label.object(), workload.object) {
            continue;
        }
        let checks = distinct(found.iter().map(|violation| violation.check)).join(", ");
        let remedies = distinct(found.iter().map(|violation| violation.remedy.as_str())).join("\n");
        let level = enforced.level;
        report
            .breaks(format!(
                "{} will be refused: it fails the {level} Pod Security level ({checks})",
                workload.pods_in_words()
            ))
            .at(first.field, &first.problem)
            .also_each(
                others.iter().take(LINES_SHOWN).map(|other| (other.field.place(), other.problem.clone())),
            )
            .also(enforced.label, format!("the namespace enforces {level}, as of {}", enforced.version))
            .only_if(doubts)
            .help(format!("move it to a namespace with a lower level, or change the pod:\n{remedies}"));
    }
}
