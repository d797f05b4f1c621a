//! Which workloads' pods a selector picks.

use super::Workload;
use crate::kube::{LabelIndex, Selector};
use crate::manifest::{Answer, Bundle, Object};

/// The workloads of one bundle, by the labels of their pods.
#[derive(Clone, Copy)]
pub struct Pods<'c, 'a> {
    pub bundle: &'a Bundle,
    pub workloads: &'c [Workload<'a>],
    pub index: &'c LabelIndex,
}

/// What a selector picks in its owner's namespace.
#[derive(Default)]
pub struct Selected<'c, 'a> {
    pub certain: Vec<&'c Workload<'a>>,
    /// Those of which it may pick some pods, or all.
    pub possible: Vec<&'c Workload<'a>>,
}

impl<'c, 'a> Pods<'c, 'a> {
    pub fn index_of(workloads: &[Workload]) -> LabelIndex {
        LabelIndex::new(workloads.iter().map(|workload| (workload.object.namespace(), workload.pod_labels())))
    }

    /// Those of any namespace whose labels match, or may.
    pub fn may_match(self, selector: &Selector) -> impl Iterator<Item = &'c Workload<'a>> {
        self.candidates(selector, None).filter(|workload| !selector.matches(workload.pod_labels()).is_no())
    }

    /// Leaves out the workloads of files that are never applied with `owner`'s.
    pub fn selected_by(self, selector: &Selector, owner: &Object) -> Selected<'c, 'a> {
        let mut selected = Selected::default();
        for workload in self.candidates(selector, owner.namespace()) {
            let list =
                match workload.object.is_in(owner.namespace()).and(selector.matches(workload.pod_labels())) {
                    Answer::Yes => &mut selected.certain,
                    Answer::Unknown => &mut selected.possible,
                    Answer::No => continue,
                };
            if !self.bundle.are_alternatives(owner, workload.object) {
                list.push(workload);
            }
        }
        selected
    }

    fn candidates(
        self,
        selector: &Selector,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &'c Workload<'a>> + use<'c, 'a> {
        self.index.candidates(selector, namespace).into_iter().map(move |position| &self.workloads[position])
    }
}
