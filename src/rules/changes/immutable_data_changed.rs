use super::refused_edit::refuse_stored;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::frozen_fields::Versions;
use crate::kube::kinds::{CONFIG_MAP, POD, PRIORITY_CLASS, SECRET};
use crate::kube::workload::Workload;
use crate::rules::Context;

const RENAME: &str = "give the new version a new name, and use that name wherever the old one is referred to";

pub fn check(cx: &Context, report: &mut Report) {
    for update in updates(cx, &[CONFIG_MAP, SECRET, PRIORITY_CLASS, POD], report) {
        if update.new.is(POD) {
            pod(update, report);
        } else {
            data(update, report);
        }
    }
}

fn data(Update { old, new }: Update, report: &mut Report) {
    let versions = Versions::of(old, new);
    let fixed: &[&str] = if new.is(PRIORITY_CLASS) { &["value", "preemptionPolicy"] } else { &["type"] };
    if let Some(draft) = refuse_stored(&versions.edits(fixed), report) {
        draft.help(RENAME);
        return;
    }
    let edits = versions.frozen_in_data();
    if let Some(draft) = refuse_stored(&edits, report) {
        if edits.iter().all(|edit| edit.path != "immutable") {
            draft.also(old.at("immutable"), "this freezes the data for good");
        }
        draft.help(RENAME);
    }
}

fn pod(Update { old, new }: Update, report: &mut Report) -> Option<()> {
    let versions = Versions::of_pods(&Workload::alone(old)?, &Workload::alone(new)?);
    refuse_stored(&versions.frozen_in_pod(), report)?.help(
        "move the pod into a Deployment, or replace it, which stops it:\nkubectl replace --force -f FILE",
    );
    Some(())
}
