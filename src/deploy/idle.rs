//! The patches, images and replacements that match nothing, or the wrong thing, in every root that uses them.

use std::sync::Arc;

use foldhash::HashSet;

use super::graph::{Graph, IdleEntry};
use crate::render::effect::{Effect, Match};

/// `sees_all_roots` tells whether no root outside the graph can use a component of it.
pub fn entries(graph: &Graph, sees_all_roots: bool) -> Vec<IdleEntry> {
    let is_idle = |effect: &&Arc<Effect>| match effect.result {
        Match::Some => false,
        Match::None(_) => sees_all_roots || !effect.is_shared,
        Match::Wrong { .. } => true,
    };
    let mut idle: Vec<_> =
        graph.inside().flat_map(|deployment| &deployment.effects).filter(is_idle).collect();
    let spot = |effect: &Effect| {
        let location = effect.entry.location();
        (location.source.path.clone(), location.span)
    };
    let mut distinct = HashSet::default();
    let all =
        graph.deployments.iter().flat_map(|deployment| &deployment.effects).filter(|_| !idle.is_empty());
    let matched =
        all.filter(|effect| matches!(effect.result, Match::Some) && distinct.insert(Arc::as_ptr(effect)));
    let matched: HashSet<_> = matched.map(|effect| spot(effect)).collect();
    let mut seen = HashSet::default();
    idle.retain(|it| {
        (matches!(it.result, Match::Wrong { .. }) || !matched.contains(&spot(it)))
            && seen.insert((spot(it), it.cause()))
    });
    idle.into_iter().map(|effect| IdleEntry { effect: effect.clone(), is_new: false }).collect()
}
