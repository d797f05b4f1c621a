use crate::finding::Report;
use crate::kube::names::{MAX_LABEL, is_dns_label, is_dns_subdomain};
use crate::kube::workload::WorkloadKind;
use crate::manifest::Field;
use crate::rules::Context;

/// Leaves room in a label for `-` and ten characters: a revision's hash, or a Job's start time.
const MAX_STEM: usize = MAX_LABEL - 11;
/// Leaves room for a hash of eight characters, the shortest that is at all likely.
const MAX_LUCKY_STEM: usize = MAX_LABEL - 9;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        let (object, field) = (workload.object, workload.object.at("metadata.name"));
        // A name that is invalid in itself is for `name-format`.
        let Some(name) = field.text().filter(|name| is_dns_subdomain(name)) else { continue };
        let labels_its_pods = object.at("spec.manualSelector").or_default(Field::bool, false) == Some(false);
        let (longest, outcome) = match workload.kind {
            WorkloadKind::StatefulSet if is_dns_label(name) => {
                (MAX_STEM, "will create no pods: their label controller-revision-hash")
            }
            WorkloadKind::CronJob => (MAX_STEM, "will be refused: the names of its Jobs"),
            WorkloadKind::Job if labels_its_pods => (MAX_LABEL, "will be refused: its pods' label job-name"),
            _ => continue,
        };
        if name.len() <= longest {
            continue;
        }
        let is_stateful = workload.kind == WorkloadKind::StatefulSet;
        let may_fit = is_stateful && name.len() <= MAX_LUCKY_STEM;
        let caution = if is_stateful { "; a renamed StatefulSet gets new, empty claims" } else { "" };
        report
            .breaks(format!("{object} {outcome} would pass {MAX_LABEL} characters"))
            .at(field, format!("this has {} characters", name.len()))
            .only_if(may_fit.then(|| {
                format!("a revision's hash has over {} characters, as most do", MAX_LABEL - 1 - name.len())
            }))
            .help(format!("shorten it to {longest} characters{caution}"));
    }
}
