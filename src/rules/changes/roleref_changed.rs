use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::edits::Edit;
use crate::kube::kinds;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[kinds::ROLE_BINDING, kinds::CLUSTER_ROLE_BINDING], report) {
        if cx.plans().iter().any(|plan| plan.may_reconcile_rbac(new)) {
            continue;
        }
        let edits =
            ["roleRef.name", "roleRef.kind"].into_iter().flat_map(|path| Edit::all_at(path, old, new));
        // OpenShift's own bindings may leave the kind out.
        let edits: Vec<_> = edits.filter(|edit| edit.from.is_some() && edit.to.is_some()).collect();
        if let Some(draft) = refuse(&edits, report) {
            draft.help(
                "give the binding a new name and delete the old one; or have it made anew before you apply:\n\
                 kubectl auth reconcile -f FILE",
            );
        }
    }
}
