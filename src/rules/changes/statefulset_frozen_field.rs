use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::apply::namespace_flag;
use crate::kube::edits::Versions;
use crate::kube::kinds;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[kinds::STATEFUL_SET], report) {
        let edits = Versions::of(old, new).frozen_in_stateful_set();
        let Some(draft) = refuse(cx, &edits, report) else { continue };
        let claims = if edits.iter().any(|edit| edit.path.ends_with("requests.storage")) {
            "; existing claims keep their size until you edit each one"
        } else if edits.iter().any(|edit| edit.is_under("spec.volumeClaimTemplates")) {
            "; existing claims stay as they are"
        } else {
            ""
        };
        let namespace = namespace_flag(new);
        draft.help(format!(
            "keep the old value, or first delete the StatefulSet without its pods{claims}:\n\
             kubectl delete statefulset {}{namespace} --cascade=orphan",
            new.name().unwrap_or_default()
        ));
    }
}
