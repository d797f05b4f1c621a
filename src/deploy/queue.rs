//! The deployers that are yet to be followed. Each waits for the objects that it reads, since a sibling may
//! render them. When all are waiting, the outermost go on without, starting with those that lack the fewest.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashMap;

use super::clusters::Parent;
use super::object_index::Provenance;
use crate::kube::gitops::references;
use crate::manifest::Object;

pub struct Queued {
    pub parent: Parent,
    pub deployer: Object,
    pub provenance: Provenance,
    /// The file, or the directory of the root, that it was reached from.
    pub entry_point: PathBuf,
    /// The folders of the deployments that it lies within.
    pub trail: Arc<Vec<PathBuf>>,
}

/// Its depth, and how many objects it lacks. `None` if it lacks none.
type Rank = Option<(usize, usize)>;

#[derive(Default)]
pub struct Queue {
    /// An entry is `None` once it has been taken.
    all: Vec<Option<(Queued, Rank)>>,
    ranked: BTreeSet<(Rank, usize)>,
    /// The positions of those whose rank is yet to be found, or may have changed.
    stale: BTreeSet<usize>,
    /// By the name of an object that they refer to.
    waiters: HashMap<String, Vec<usize>>,
}

impl Queue {
    pub fn push(&mut self, queued: Queued) {
        for reference in references(&queued.deployer) {
            self.waiters.entry(reference.name.to_owned()).or_default().push(self.all.len());
        }
        self.stale.insert(self.all.len());
        self.all.push(Some((queued, None)));
    }

    /// Call this when an object called `name` has been rendered.
    pub fn wake(&mut self, name: &str) {
        if let Some(waiters) = self.waiters.get_mut(name) {
            waiters.retain(|position| self.all[*position].is_some());
            self.stale.extend(&*waiters);
        }
    }

    /// Takes the deployers to follow next. `lacks` counts the objects that one is still waiting for.
    pub fn take_next(&mut self, lacks: impl Fn(&Queued) -> usize) -> Vec<Queued> {
        for position in std::mem::take(&mut self.stale) {
            let Some((queued, rank)) = &mut self.all[position] else { continue };
            self.ranked.remove(&(*rank, position));
            *rank = Some((queued.trail.len(), lacks(queued))).filter(|(_, count)| *count > 0);
            self.ranked.insert((*rank, position));
        }
        let Some(&(first, _)) = self.ranked.first() else { return Vec::new() };
        let mut next = Vec::new();
        while let Some(&(_, position)) = self.ranked.first().filter(|(rank, _)| *rank == first) {
            self.ranked.pop_first();
            next.extend(self.all[position].take().map(|(queued, _)| queued));
        }
        next
    }
}
