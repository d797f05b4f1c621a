use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::edits::Versions;
use crate::kube::kinds::{CONFIG_MAP, POD, PRIORITY_CLASS, SECRET};
use crate::rules::Context;

const RENAME: &str = "give the new version a new name, and use that name wherever the old one is referred to";
const REPLACE: &str =
    "move the pod into a Deployment, or replace it, which stops it:\nkubectl replace --force -f FILE";

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[CONFIG_MAP, SECRET, PRIORITY_CLASS, POD], report) {
        let versions = Versions::of(old, new);
        let (always_frozen, help) = match new.kind() {
            "Pod" => (versions.frozen_in_pod(), REPLACE),
            "PriorityClass" => (versions.edits(&["value", "preemptionPolicy"]), RENAME),
            "Secret" => (versions.edits(&["type"]), RENAME),
            _ => (Vec::new(), RENAME),
        };
        if let Some(draft) = refuse(cx, &always_frozen, report) {
            draft.help(help);
            continue;
        }
        let edits = versions.frozen_in_data();
        if let Some(draft) = refuse(cx, &edits, report) {
            if edits.iter().all(|edit| edit.path != "immutable") {
                draft.also(old.at("immutable"), "this freezes the data for good");
            }
            draft.help(RENAME);
        }
    }
}
