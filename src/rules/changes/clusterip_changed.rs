use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::edits::Edit;
use crate::kube::kinds;
use crate::manifest::{Field, Object};
use crate::rules::Context;

const HEADLESS: &str = "None";
const HELP: &str = "add a second Service under a new name (a StatefulSet's serviceName can't follow it), \
                    or delete this one before you apply, which interrupts its traffic";

pub fn check(cx: &Context, report: &mut Report) {
    for update in updates(cx, &[kinds::SERVICE], report) {
        compare(cx, update, report);
    }
}

fn compare(cx: &Context, Update { old, new }: Update, report: &mut Report) -> Option<()> {
    let (old_type, new_type) =
        (old.at("spec.type").text_or("ClusterIP")?, new.at("spec.type").text_or("ClusterIP")?);
    if [old_type, new_type].contains(&"ExternalName") {
        return None;
    }
    let mut edit = Edit::of_text("spec.clusterIP", address(old), address(new))?;
    match (edit.from.as_deref(), edit.to.as_deref()) {
        (Some(_), Some(_)) => refuse(cx, &[edit], report)?.help(HELP),
        (None, Some(HEADLESS)) => {
            edit.from = Some("an allocated address".to_owned());
            refuse(cx, &[edit], report)?.help(HELP)
        }
        // The server fills an omitted address in from the live object.
        (Some(HEADLESS), None) if new_type == "ClusterIP" => report
            .breaks(format!("this edit does nothing: {new} stays headless"))
            .at(edit.new, "clusterIP is gone, but the live value stays")
            .also(edit.old, "it was headless")
            .only_if(["it is meant to get an address of its own"])
            .help(HELP),
        (Some(HEADLESS), None) => report
            .breaks(format!(
                "the update of {new} will be refused: it stays headless, which a {new_type} can't be"
            ))
            .at(new.at("spec.type"), "this type needs an address")
            .also(edit.old, "this stays, although the new version omits it")
            .help(HELP),
        _ => return None,
    };
    Some(())
}

fn address(service: &Object) -> Field<'_> {
    let single = service.at("spec.clusterIP");
    service.at("spec.clusterIPs").items().next().map_or(single, |first| single.or(first))
}
