//! Some of a bundle's workloads, in a form that many selectors can share.

use std::hash::{Hash, Hasher};

use super::Workload;
use crate::manifest::Positions;
use crate::memo::Memo;

/// The workloads that a selector certainly picks: a shared list, less the few that are alternatives
/// to the selector's owner. Owners with the same selector and alternatives get equal values, so a
/// rule that goes through the workloads should keep its result in a [`Memo`] under this key.
/// [`Self::find`] also shares the work among owners whose alternatives differ.
#[derive(Clone, Default)]
pub struct Selected<'c, 'a> {
    pub(super) workloads: &'c [Workload<'a>],
    pub(super) positions: Positions,
    /// A part of `positions`.
    pub(super) left_out: Vec<usize>,
}

/// Caches the first workloads of each list that pass one test. `K` is everything else that
/// the test depends on.
pub struct Search<K = ()>(Memo<(Positions, usize, K), Positions>);

impl<K> Default for Search<K> {
    fn default() -> Self {
        Self(Memo::default())
    }
}

impl<'c, 'a> Selected<'c, 'a> {
    pub fn iter(&self) -> impl Iterator<Item = &'c Workload<'a>> + use<'c, 'a> {
        let workloads = self.workloads;
        self.positions().map(move |at| &workloads[at])
    }

    /// Without those that are scaled to zero.
    pub fn running(&self) -> impl Iterator<Item = &'c Workload<'a>> + use<'c, 'a> {
        self.iter().filter(|workload| !workload.is_idle())
    }

    /// The positions among all of the bundle's workloads.
    pub fn positions(&self) -> impl Iterator<Item = usize> + use<> {
        let Self { positions, left_out, .. } = self.clone();
        (0..positions.len()).map(move |at| positions[at]).filter(move |at| !left_out.contains(at))
    }

    /// What equal selections have in common.
    pub fn key(&self) -> (Positions, Vec<usize>) {
        (self.positions.clone(), self.left_out.clone())
    }

    pub fn is_empty(&self) -> bool {
        self.positions.len() == self.left_out.len()
    }

    /// The shared list, with nothing left out.
    pub fn whole(&self) -> Self {
        Self { workloads: self.workloads, positions: self.positions.clone(), left_out: Vec::new() }
    }

    /// Whether this is one of the workloads that only [`Self::whole`] has.
    pub fn leaves_out(&self, workload: &Workload) -> bool {
        self.left_out.iter().any(|at| self.workloads[*at].object.is_same(workload.object))
    }

    /// The first that passes `test`.
    pub fn find<K: Eq + Hash>(
        &self,
        search: &Search<K>,
        key: K,
        test: impl Fn(&'c Workload<'a>) -> bool,
    ) -> Option<&'c Workload<'a>> {
        // With one more match than there are workloads left out, at least one remains.
        let enough = (self.left_out.len() + 1).next_power_of_two();
        let first = search.0.get((self.positions.clone(), enough, key), || {
            self.positions.iter().copied().filter(|at| test(&self.workloads[*at])).take(enough).collect()
        });
        first.iter().find(|at| !self.left_out.contains(at)).map(|at| &self.workloads[*at])
    }
}

impl PartialEq for Selected<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        self.positions == other.positions && self.left_out == other.left_out
    }
}

impl Eq for Selected<'_, '_> {}

impl Hash for Selected<'_, '_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.positions, &self.left_out).hash(state);
    }
}
