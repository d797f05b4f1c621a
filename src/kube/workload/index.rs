//! Which workloads' pods a selector picks.

use super::{Search, Selected, Workload};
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
    /// The first workload that a selector may or may not pick, by the query and by whether
    /// those scaled to zero count.
    doubtful: Search<(Query, bool)>,
    pub applied_with: AppliedWith,
    pub called: CalledServices,
}

impl PodIndex {
    pub fn of(workloads: &[Workload]) -> Self {
        let labels = workloads.iter().map(|workload| (workload.object.namespace(), workload.pod_labels()));
        Self {
            labels: LabelIndex::new(labels),
            selected: Memo::default(),
            doubtful: Search::default(),
            applied_with: AppliedWith::default(),
            called: CalledServices::default(),
        }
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

/// The methods with an `owner` leave out the workloads of files that are never applied with the owner's file.
impl<'c, 'a> Pods<'c, 'a> {
    pub fn selected_by(self, selector: &Selector, owner: &Object) -> Selected<'c, 'a> {
        self.selection_for(owner, self.matching(selector, owner))
    }

    /// Like [`Self::selected_by`], but keeps the workloads that are never applied with `owner`.
    pub fn matching(self, selector: &Selector, owner: &Object) -> Positions {
        self.index.selected.get(query(selector, owner), || {
            let candidates = Positions::merged(self.index.labels.certain_in(selector, owner.namespace()));
            candidates.filter(|at| self.workloads[*at].is_picked_by(selector, owner).is_yes()).collect()
        })
    }

    /// Whether `selector` may pick some pods, or all, of a workload that isn't in [`Self::selected_by`].
    pub fn may_select_more(self, selector: &Selector, owner: &Object) -> bool {
        self.has_doubtful(selector, owner, true)
    }

    /// Like [`Self::may_select_more`], but ignores workloads that are scaled to zero.
    pub fn may_select_more_running(self, selector: &Selector, owner: &Object) -> bool {
        self.has_doubtful(selector, owner, false)
    }

    fn has_doubtful(self, selector: &Selector, owner: &Object, idle_counts: bool) -> bool {
        let is_doubtful = |workload: &Workload| {
            workload.is_picked_by(selector, owner) == Answer::Unknown && (idle_counts || !workload.is_idle())
        };
        self.index.labels.possible(selector, owner.namespace()).into_iter().any(|list| {
            let key = (query(selector, owner), idle_counts);
            self.selection_for(owner, list).find(&self.index.doubtful, key, is_doubtful).is_some()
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
        Selected { workloads: self.workloads, positions, left_out: Vec::new() }
    }

    pub fn selection_for(self, owner: &Object, list: Positions) -> Selected<'c, 'a> {
        match self.index.applied_with.few_left_out(self.bundle, owner, &list, |at| self.workloads[at].object)
        {
            Some(left_out) => Selected { left_out, ..self.selection(list) },
            None => self.selection(self.applied_with(owner, list)),
        }
    }
}
