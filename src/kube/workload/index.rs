//! Which workloads' pods a selector picks.

use std::hash::{Hash, Hasher};

use super::Workload;
use crate::kube::service::CalledServices;
use crate::kube::{LabelIndex, Selector};
use crate::manifest::{Answer, AppliedWith, Bundle, Object, Positions};
use crate::memo::Memo;

/// The workloads of one bundle, by the labels of their pods.
#[derive(Clone, Copy)]
pub struct Pods<'c, 'a> {
    pub bundle: &'a Bundle,
    pub workloads: &'c [Workload<'a>],
    pub index: &'c PodIndex,
}

/// A selector, and the namespace that it looks in.
type Query = (Selector, Option<String>);

pub struct PodIndex {
    pub labels: LabelIndex,
    selected: Memo<Query, Positions>,
    /// By the candidates too, and by whether idle workloads count.
    has_doubtful: Memo<(Query, Vec<Positions>, bool), bool>,
    pub applied_with: AppliedWith,
    pub called: CalledServices,
}

impl PodIndex {
    pub fn of(workloads: &[Workload]) -> Self {
        let labels = workloads.iter().map(|workload| (workload.object.namespace(), workload.pod_labels()));
        Self {
            labels: LabelIndex::new(labels),
            selected: Memo::default(),
            has_doubtful: Memo::default(),
            applied_with: AppliedWith::default(),
            called: CalledServices::default(),
        }
    }
}

/// The workloads that a selector certainly picks. Owners with the same selector get equal values,
/// so a rule that goes through the workloads should keep its result in a [`Memo`] under this key.
#[derive(Clone, Default)]
pub struct Selected<'c, 'a> {
    workloads: &'c [Workload<'a>],
    positions: Positions,
}

impl<'c, 'a> Selected<'c, 'a> {
    pub fn iter(&self) -> impl Iterator<Item = &'c Workload<'a>> + use<'c, 'a> {
        let Self { workloads, positions } = self.clone();
        (0..positions.len()).map(move |at| &workloads[positions[at]])
    }

    /// Without those that are scaled to zero.
    pub fn running(&self) -> impl Iterator<Item = &'c Workload<'a>> + use<'c, 'a> {
        self.iter().filter(|workload| !workload.is_idle())
    }

    pub fn positions(self) -> Positions {
        self.positions
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }
}

impl PartialEq for Selected<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        self.positions == other.positions
    }
}

impl Eq for Selected<'_, '_> {}

impl Hash for Selected<'_, '_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.positions.hash(state);
    }
}

impl Workload<'_> {
    /// Whether `selector`, which looks in `owner`'s namespace, picks its pods.
    pub fn is_picked_by(&self, selector: &Selector, owner: &Object) -> Answer {
        self.object.is_in(owner.namespace()).and(selector.matches(self.pod_labels()))
    }
}

fn query(selector: &Selector, owner: &Object) -> Query {
    (selector.clone(), owner.namespace().map(str::to_owned))
}

/// The methods with an `owner` leave out the workloads of files that are never applied with its own.
impl<'c, 'a> Pods<'c, 'a> {
    pub fn selected_by(self, selector: &Selector, owner: &Object) -> Selected<'c, 'a> {
        let positions = self.index.selected.get(query(selector, owner), || {
            let candidates = Positions::merged(self.index.labels.certain_in(selector, owner.namespace()));
            candidates.filter(|at| self.workloads[*at].is_picked_by(selector, owner).is_yes()).collect()
        });
        self.selection(self.applied_with(owner, positions))
    }

    /// Whether `selector` may pick some pods, or all, of a workload that isn't in [`Self::selected_by`].
    pub fn may_select_more(self, selector: &Selector, owner: &Object) -> bool {
        self.has_doubtful(selector, owner, true)
    }

    /// The same, of a workload that isn't scaled to zero.
    pub fn may_select_more_running(self, selector: &Selector, owner: &Object) -> bool {
        self.has_doubtful(selector, owner, false)
    }

    fn has_doubtful(self, selector: &Selector, owner: &Object, idle_counts: bool) -> bool {
        let lists = self.candidates(selector, owner);
        self.index.has_doubtful.get((query(selector, owner), lists.clone(), idle_counts), || {
            self.at(lists).any(|workload| {
                workload.is_picked_by(selector, owner) == Answer::Unknown
                    && (idle_counts || !workload.is_idle())
            })
        })
    }

    /// Lists that hold all that `selector` may pick in `owner`'s namespace, and some that it doesn't.
    pub fn candidates(self, selector: &Selector, owner: &Object) -> Vec<Positions> {
        self.all_applied_with(owner, self.index.labels.possible(selector, owner.namespace()))
    }

    pub fn applied_with(self, owner: &Object, list: Positions) -> Positions {
        self.index.applied_with.filter(self.bundle, owner, list, |at| self.workloads[at].object)
    }

    pub fn all_applied_with(self, owner: &Object, lists: Vec<Positions>) -> Vec<Positions> {
        lists.into_iter().map(|list| self.applied_with(owner, list)).collect()
    }

    /// The workloads of `lists`, in order and each once.
    pub fn at(self, lists: Vec<Positions>) -> impl Iterator<Item = &'c Workload<'a>> + use<'c, 'a> {
        Positions::merged(lists).map(move |position| &self.workloads[position])
    }

    pub fn selection(self, positions: Positions) -> Selected<'c, 'a> {
        Selected { workloads: self.workloads, positions }
    }
}
