//! The old objects that deploying a bundle deletes.

use foldhash::{HashMap, HashSet};

use super::history::{History, Old};
use crate::kube::apply::{Plan, Pruning};
use crate::manifest::{Bundle, Object, is_placeholder, stand_in};
use crate::text::wildcard_match;

pub struct Deletion<'a> {
    pub old: Old<'a>,
    pub tool: String,
    pub pruning: Pruning<'a>,
    /// The Flux or Argo CD objects whose deletion cascades to this one, starting with the one that the change
    /// removes. It is empty if the object is removed directly.
    pub with: Vec<&'a Object>,
}

/// What is deleted when `plan` deploys the new `bundle` at `position` to the cluster of `peers`. A deleted
/// deployer takes its own objects along.
pub fn deletions<'a>(
    history: &'a History,
    (position, bundle): (usize, &Bundle),
    plan: &Plan<'a>,
    peers: &[&Bundle],
) -> Vec<Deletion<'a>> {
    let pruned = |old: Old<'a>| {
        Some(Deletion { old, tool: plan.tool_name(), pruning: plan.prunes(old.object)?, with: Vec::new() })
    };
    let mut all: Vec<_> = history.dropped_from(position).filter_map(pruned).collect();
    if all.is_empty() {
        return all;
    }
    let newcomers: Vec<_> =
        bundle.objects().iter().filter(|new| history.old_version(position, new).is_none()).collect();
    let mut by_name: HashMap<_, Vec<_>> = HashMap::default();
    bundle.objects().iter().for_each(|new| by_name.entry(new.name()).or_default().push(new));
    let vague: Vec<_> =
        newcomers.iter().copied().filter(|new| new.name().is_some_and(is_placeholder)).collect();
    all.retain(|Deletion { old: Old { object, .. }, .. }| {
        let namesakes = by_name.get(&object.name()).into_iter().flatten().copied();
        let is_shared =
            object.namespace().is_none() && !plan.is_helm() && is_deployed_elsewhere(peers, object);
        let others = if object.name().is_some_and(|name| name.contains("${")) { &newcomers } else { &vague };
        !is_shared && !namesakes.chain(others.iter().copied()).any(|new| may_be(new, object))
    });
    let (mut next, mut seen) = (0, HashSet::default());
    while let Some(deletion) = all.get(next) {
        let (deployer, condition) = (deletion.old.object, deletion.pruning.condition);
        let with = [&deletion.with[..], &[deployer]].concat();
        for bundle in
            history.deployed_by(deployer).into_iter().filter(|it| seen.insert(std::ptr::from_ref(*it)))
        {
            let plan = Plan::all_for(bundle, None).swap_remove(0);
            all.extend(bundle.objects().iter().filter_map(|object| {
                let pruning = plan.uninstalls(object).filter(|_| !is_deployed_elsewhere(peers, object))?;
                let (old, pruning) = (Old { object, bundle }, Pruning { condition, ..pruning });
                Some(Deletion { old, tool: plan.tool_name(), pruning, with: with.clone() })
            }));
        }
        next += 1;
    }
    all
}

fn is_deployed_elsewhere(peers: &[&Bundle], object: &Object) -> bool {
    let deploys =
        |bundle: &&Bundle| bundle.deployed_by.is_some() && bundle.definitions_of(object).next().is_some();
    peers.iter().any(deploys)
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
