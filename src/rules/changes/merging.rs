//! How the next apply merges an object with its old version.

use super::updates::updates;
use crate::finding::{Draft, Report};
use crate::kube::apply::{Basis, MergedList, Mismerge, Plan};
use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::manifest::{Answer, Kind, Object};
use crate::rules::Context;

/// The built-in kinds whose containers may be edited.
const EDITABLE: [Kind; 6] = [
    kinds::DEPLOYMENT,
    kinds::STATEFUL_SET,
    kinds::DAEMON_SET,
    kinds::CRON_JOB,
    kinds::REPLICA_SET,
    kinds::REPLICATION_CONTROLLER,
];

pub fn is_server_side(cx: &Context, object: &Object) -> Answer {
    agreed(cx, |plan| plan.applies_server_side(object))
}

pub fn is_strategic(cx: &Context, object: &Object) -> Answer {
    agreed(cx, |plan| plan.sends_strategic_patch(object))
}

/// The answer that all plans share. Unknown if they differ, or if the tool is a guess.
fn agreed(cx: &Context, ask: impl Fn(&Plan) -> Answer) -> Answer {
    let answers = cx.plans().iter().map(|plan| match (plan.basis, ask(plan)) {
        (Basis::Known, answer) | (Basis::Implied, answer @ Answer::No) => answer,
        _ => Answer::Unknown,
    });
    answers.reduce(|all, one| if all == one { all } else { Answer::Unknown }).unwrap_or(Answer::Unknown)
}

/// The `list` of each container of each updated workload, beside its old version.
pub fn container_lists<'a>(
    cx: &Context<'a>,
    list: &'static str,
    key: &'static str,
    report: &mut Report,
) -> Vec<MergedList<'a>> {
    let versions = updates(cx, &EDITABLE, report).into_iter().filter_map(|update| {
        Some((Workload::of(update.old, cx.bundle)?, Workload::of(update.new, cx.bundle)?))
    });
    versions.flat_map(|(old, new)| MergedList::of_containers(&old, &new, list, key)).collect()
}

/// Adds labels for the old entries, and a condition if the apply method isn't known.
pub fn explain(draft: &mut Draft, mismerge: &Mismerge, is_strategic: Answer) {
    let label = "the old version, which the patch is merged into";
    draft.also_each(mismerge.old.iter().map(|old| (old.place(), label.to_owned())));
    let condition = "it is applied client-side or by Helm 3 (--applied-by would settle that)";
    draft.only_if((!is_strategic.is_yes()).then_some(condition));
}
