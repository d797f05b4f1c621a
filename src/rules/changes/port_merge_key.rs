use super::merging::{container_lists, explain, is_strategic};
use super::updates::updates;
use crate::finding::Report;
use crate::kube::apply::{Fault, MergedList};
use crate::kube::kinds;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let mut lists = container_lists(cx, "ports", "containerPort", report);
    let services = updates(cx, &[kinds::SERVICE], report);
    lists.extend(services.iter().map(|update| MergedList::service_ports(update.old, update.new)));
    for list in lists {
        for mismerge in list.mismerges() {
            let (object, port) = (mismerge.entry.object(), &mismerge.shared);
            let is_strategic = is_strategic(cx, object);
            if is_strategic.is_no() {
                continue;
            }
            let owner = list.container.map_or_else(|| object.to_string(), |it| format!("{it} of {object}"));
            let (message, label) = match mismerge.fault {
                Fault::Dropped => (
                    format!("removing one entry for port {port} from {owner} will remove them all"),
                    "this is deleted too, as ports are merged by number alone",
                ),
                Fault::Collapsed => (
                    format!("{owner} will not get all its entries for port {port}"),
                    "this is merged with another entry, as ports are merged by number alone",
                ),
                Fault::Misdirected => (
                    format!("this edit to port {port} of {owner} will be made to the wrong entry"),
                    "the first entry with this number gets the change, and this one stays as it was",
                ),
            };
            let draft = report.breaks(message).at(mismerge.entry, label);
            explain(draft, &mismerge, is_strategic);
            draft.help("make this change with kubectl apply --server-side, or with kubectl replace");
        }
    }
}
