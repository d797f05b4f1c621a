use super::merging::{container_lists, explain, is_strategic};
use crate::finding::Report;
use crate::kube::apply::Fault;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for list in container_lists(cx, "env", "name", report) {
        let Some(container) = list.container else { continue };
        for mismerge in list.mismerges() {
            let (object, name) = (mismerge.entry.object(), &mismerge.shared);
            let is_strategic = is_strategic(cx, object);
            let (message, label, help) = match mismerge.fault {
                _ if is_strategic.is_no() => continue,
                // Adding a repeat is a matter for duplicate-env.
                Fault::Collapsed => continue,
                Fault::Dropped => (
                    format!("{container} of {object} will lose {name} altogether"),
                    "this is deleted with the entry that was removed, as both have one name",
                    "make this change with kubectl replace; or apply it twice, though the pods of the first \
                     apply lack the variable",
                ),
                Fault::Misdirected => (
                    format!("{container} of {object} will keep its old value of {name}"),
                    "this edit is made to the first entry of the name, which is hidden",
                    "keep one entry, and make the change with kubectl replace, as an apply would remove both",
                ),
            };
            let draft = report.breaks(message).at(mismerge.entry, label);
            explain(draft, &mismerge, is_strategic);
            draft.help(help);
        }
    }
}
