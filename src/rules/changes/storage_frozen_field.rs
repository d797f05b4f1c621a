use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::edits::{Edit, Resize, Versions};
use crate::kube::kinds;
use crate::kube::storage::class_field;
use crate::manifest::Object;
use crate::rules::Context;

const NEW_CLAIM: &str =
    "add a claim under a new name and copy the data; deleting this one may delete its volume";

pub fn check(cx: &Context, report: &mut Report) {
    let storage = [kinds::PERSISTENT_VOLUME_CLAIM, kinds::PERSISTENT_VOLUME, kinds::STORAGE_CLASS];
    for update @ Update { old, new } in updates(cx, &storage, report) {
        let versions = Versions::of(old, new);
        if let Some(draft) = refuse(cx, &versions.frozen_in_storage(), report) {
            draft.help(format!("undo the edit, or {}", way_round(new)));
            continue;
        }
        match versions.resize() {
            Some(Resize::Growth(edit)) => growth(cx, update, edit, report),
            Some(Resize::Shrink(edit, capacity)) => {
                let Some(draft) = refuse(cx, &[edit], report) else { continue };
                draft.help(format!("a claim can't shrink: keep the size, or {NEW_CLAIM}"));
                match capacity {
                    Some(capacity) => draft.also(capacity, "the volume has this size"),
                    None => draft.only_if([
                        "this doesn't back off from an expansion that failed (the live claim in --previous would settle it)",
                    ]),
                };
            }
            None => {}
        }
    }
}

fn way_round(object: &Object) -> String {
    let name = object.name().unwrap_or_default();
    if object.is(kinds::STORAGE_CLASS) {
        format!(
            "delete the class first, which leaves its volumes as they are:\nkubectl delete storageclass {name}"
        )
    } else if object.is(kinds::PERSISTENT_VOLUME) {
        "add a volume and a claim under new names; deleting this volume deletes its data unless its policy is Retain"
            .to_owned()
    } else {
        NEW_CLAIM.to_owned()
    }
}

fn growth(cx: &Context, Update { old, new }: Update, edit: Edit, report: &mut Report) {
    let class = class_field(new).or(class_field(old));
    let Some(name) = class.text() else { return };
    let (cause, label, doubts, help) = if name.is_empty() {
        (class, "a claim with no class can't grow", Vec::new(), format!("keep the size, or {NEW_CLAIM}"))
    } else if let Some(ban) = cx.cluster.expansion_ban(name, new) {
        let help = format!(
            "if its driver can expand volumes, first give the class {name}:\nallowVolumeExpansion: true"
        );
        (ban.value, "this class doesn't allow expansion", ban.doubts, help)
    } else {
        return;
    };
    if let Some(draft) = refuse(cx, &[edit], report) {
        draft.also(cause, label).only_if(doubts).help(help);
    }
}
