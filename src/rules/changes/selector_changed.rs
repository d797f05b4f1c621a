use super::refused_edit::refuse;
use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::apply::namespace_flag;
use crate::kube::edits::Versions;
use crate::kube::kinds;
use crate::manifest::Kind;
use crate::rules::Context;

pub const KINDS: [Kind; 4] = [kinds::DEPLOYMENT, kinds::STATEFUL_SET, kinds::DAEMON_SET, kinds::REPLICA_SET];

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &KINDS, report) {
        let Some(draft) = refuse(cx, &Versions::of(old, new).frozen_in_selector(), report) else { continue };
        let (kind, name) = (new.kind().to_lowercase(), new.name().unwrap_or_default());
        let namespace = namespace_flag(new);
        draft.help(format!(
            "keep the old selector, and put new labels on the pod template only (Kustomize's commonLabels \
             and includeSelectors reach the selector); or delete it, pods included, before you apply:\n\
             kubectl delete {kind} {name}{namespace}"
        ));
    }
}
