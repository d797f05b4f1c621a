use foldhash::HashMap;

use super::merging::is_server_side;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::apply::last_apply_wrote;
use crate::kube::autoscaler::Autoscaler;
use crate::kube::kinds;
use crate::manifest::Kind;
use crate::rules::Context;

const SCALED: [Kind; 4] =
    [kinds::DEPLOYMENT, kinds::STATEFUL_SET, kinds::REPLICA_SET, kinds::REPLICATION_CONTROLLER];

pub fn check(cx: &Context, report: &mut Report) {
    let mut updates = updates(cx, &SCALED, report);
    updates.retain(|update| update.new.at("spec.replicas").is_absent().is_yes());
    if updates.is_empty() {
        return;
    }
    let scalers = Autoscaler::with_targets(cx.bundle, cx.workloads()).into_iter();
    let scalers: HashMap<_, _> =
        scalers.filter_map(|(it, target)| Some((target?.object.key(), it))).collect();
    for update in updates {
        if !cx.plans().iter().any(|plan| plan.may_keep_live_replicas(update.new)) {
            drop_to_one(cx, update, scalers.get(&update.new.key()).copied(), report);
        }
    }
}

fn drop_to_one(cx: &Context, update: Update, scaler: Option<Autoscaler>, report: &mut Report) -> Option<()> {
    let Update { old, new } = update;
    let (field, server_side) = (old.at("spec.replicas"), is_server_side(cx, new));
    let written = field.int().filter(|written| *written > 0)?;
    let at_work = scaler.filter(|scaler| !old.is_live() && cx.is_deployed(scaler.object));
    let running =
        at_work.and_then(Autoscaler::range).map_or(written, |(least, most)| written.max(least).min(most));
    // An autoscaler that changes the count takes the field from a server-side applier.
    let is_taken_over = running != written && server_side.is_yes();
    if running < 2 || is_taken_over || !last_apply_wrote(old, &["spec", "replicas"], server_side).is_yes() {
        return None;
    }
    let until = scaler.map(|scaler| format!(", until {} scales it up", scaler.object)).unwrap_or_default();
    let draft = report
        .breaks(format!("{new} will drop from {running} replicas to 1{until}"))
        .at(new.at("spec.replicas"), "replicas is gone, so the apply resets it to its default of 1");
    draft.also(field, "the last apply wrote this");
    let Some(scaler) = scaler else {
        draft.only_if(["one replica is not what is meant"]);
        draft.help(format!("keep the count, or write 1 if you mean that:\nreplicas: {running}"));
        return Some(());
    };
    draft.also(scaler.target(), "the autoscaler acts only afterwards");
    let condition =
        "the applier's record still holds replicas (the live object as --previous would settle that)";
    draft.only_if((!old.is_live()).then_some(condition));
    draft.help(if server_side.is_yes() {
        "first give the field a second owner: apply a manifest with only the name and the current replicas, \
         by kubectl apply --server-side --field-manager=handover"
    } else {
        "first delete replicas from the last apply's record, with kubectl apply edit-last-applied. Helm 3 \
         keeps its own record, so deploy when one pod can bear the load"
    });
    Some(())
}
