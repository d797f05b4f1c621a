use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::apply::namespace_flag;
use crate::kube::edits::Versions;
use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::manifest::{BundleKind, Object, is_placeholder, stand_in};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[kinds::JOB], report) {
        let ttl = old.at("spec.ttlSecondsAfterFinished");
        let is_gone_at_once = ttl.is_set() && ttl.int().is_none_or(|seconds| seconds == 0);
        // A Job that its kustomization leaves out is parked, or is run by hand.
        let is_unlisted = cx.bundle.kind == BundleKind::Loose && new.is_fragment() && !cx.has_stated_tool();
        if is_gone_at_once || is_unlisted || may_be_renamed_each_time(new) {
            continue;
        }
        let Some(draft) = refuse(cx, &Versions::of(old, new).frozen_in_job(), report) else {
            continue;
        };
        if let Some(seconds) = ttl.int() {
            draft.also(ttl, format!("the old Job is deleted {seconds} s after it finishes"));
        }
        let may_be_gone =
            old.is_fragment() || Workload::alone(old).is_some_and(|job| job.is_deleted_when_done());
        draft
            .only_if(may_be_gone.then_some(
                "the old Job still exists when this is applied (kubectl get job would settle it)",
            ));
        let namespace = namespace_flag(new);
        draft.help(format!(
            "give each version its own name, of at most 63 characters, or delete the old Job first; either runs it again:\n\
             kubectl delete job {}{namespace}",
            new.name().unwrap_or_default()
        ));
    }
}

/// A variable may hold a version. Helm's revision is always 1 in a rendering, but not in a cluster.
fn may_be_renamed_each_time(job: &Object) -> bool {
    let name = job.name().unwrap_or_default();
    let may_hold_revision = || {
        let template = job.written_at().source;
        template.text().contains(".Release.Revision")
            || (template.text().contains("{{") && name.split('-').any(|part| part == "1"))
    };
    is_placeholder(&name.replace(stand_in::RELEASE, ""))
        || (job.origin().is_some() && name.contains('1') && may_hold_revision())
}
