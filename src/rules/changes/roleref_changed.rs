use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::edits::Versions;
use crate::kube::kinds;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[kinds::ROLE_BINDING, kinds::CLUSTER_ROLE_BINDING], report) {
        if cx.plans().iter().any(|plan| plan.may_reconcile_rbac(new)) {
            continue;
        }
        let mut edits = Versions::of(old, new).edits(&["roleRef.name", "roleRef.kind"]);
        // OpenShift's own bindings may leave the kind out.
        edits.retain(|edit| edit.old.is_set() && edit.new.is_set());
        if let Some(draft) = refuse(cx, &edits, report) {
            draft.help(
                "give the binding a new name and delete the old one; or have it made anew before you apply:\n\
                 kubectl auth reconcile -f FILE",
            );
        }
    }
}
