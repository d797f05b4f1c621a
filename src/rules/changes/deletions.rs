//! The old objects that deploying a bundle deletes.

use foldhash::HashSet;

use crate::change::Old;
use crate::kube::apply::{Plan, Pruning};
use crate::manifest::{Bundle, Kind, Object, is_placeholder, stand_in};
use crate::rules::Context;
use crate::text::wildcard_match;

pub struct Deletion<'a> {
    pub old: Old<'a>,
    pub tool: String,
    pub pruning: Pruning<'a>,
    /// The removed Flux or Argo CD object that takes it along, if it isn't removed itself.
    pub with: Option<&'a Object>,
}

/// Those of `kinds`, down through the deployers that are deleted.
pub fn deletions<'a>(cx: &Context<'a>, kinds: &[Kind]) -> Vec<Deletion<'a>> {
    let plan = &cx.plans()[0];
    let pruned = |old: Old<'a>| {
        Some(Deletion { old, tool: plan.tool_name(), pruning: plan.prunes(old.object)?, with: None })
    };
    let mut all: Vec<_> = cx.dropped().filter_map(pruned).collect();
    if all.is_empty() {
        return all;
    }
    let newcomers: Vec<_> = cx.bundle.objects().iter().filter(|new| cx.old_version(new).is_none()).collect();
    let vague: Vec<_> =
        newcomers.iter().copied().filter(|new| new.name().is_some_and(is_placeholder)).collect();
    all.retain(|Deletion { old: Old { object, .. }, .. }| {
        let namesakes =
            kinds.iter().flat_map(|kind| cx.bundle.named(*kind, object.name().unwrap_or_default()));
        let is_shared = object.namespace().is_none() && !plan.is_helm() && is_deployed_elsewhere(cx, object);
        let others = if object.name().is_some_and(|name| name.contains("${")) { &newcomers } else { &vague };
        !is_shared && !namesakes.chain(others.iter().copied()).any(|new| may_be(new, object))
    });
    let (mut next, mut seen) = (0, HashSet::default());
    while let Some(deletion) = all.get(next) {
        let (deployer, with, condition) = (deletion.old.object, deletion.with, deletion.pruning.condition);
        for bundle in
            cx.old_bundles_of(deployer).into_iter().filter(|it| seen.insert(std::ptr::from_ref(*it)))
        {
            let plan = Plan::all_for(bundle, None).swap_remove(0);
            all.extend(bundle.objects().iter().filter_map(|object| {
                let pruning = plan.uninstalls(object).filter(|_| !is_deployed_elsewhere(cx, object))?;
                let (old, pruning) = (Old { object, bundle }, Pruning { condition, ..pruning });
                Some(Deletion { old, tool: plan.tool_name(), pruning, with: with.or(Some(deployer)) })
            }));
        }
        next += 1;
    }
    all.retain(|deletion| kinds.iter().any(|kind| deletion.old.object.is(*kind)));
    all
}

fn is_deployed_elsewhere(cx: &Context, object: &Object) -> bool {
    let deploys =
        |bundle: &&Bundle| bundle.deployed_by.is_some() && bundle.definitions_of(object).next().is_some();
    cx.cluster_bundles.iter().any(deploys)
}

/// Whether filling in placeholders or a namespace could make `new` the same object as `old`.
fn may_be(new: &Object, old: &Object) -> bool {
    let (name, old_name) = (new.name().unwrap_or_default(), old.name().unwrap_or_default());
    let is_for_any_release = name.contains(stand_in::RELEASE) && !old_name.contains(stand_in::RELEASE);
    new.kind() == old.kind()
        && !new.is_in(old.namespace()).is_no()
        && (!new.differs_in_name_from(old)
            || (is_for_any_release && wildcard_match(&name.replace(stand_in::RELEASE, "*"), old_name)))
}
