//! Topology spread constraints.

use super::Term;
use crate::kube::features::Feature;
use crate::kube::workload::Workload;
use crate::kube::{Selector, Version};

#[derive(Clone, Copy)]
pub struct Spread<'a> {
    pub term: Term<'a>,
    /// Whether it filters nodes, rather than only scoring them.
    pub is_required: bool,
}

impl<'a> Workload<'a> {
    pub fn spread_constraints(&self) -> impl Iterator<Item = Spread<'a>> + use<'a> {
        self.pod.spec.get("topologySpreadConstraints").items().filter_map(|field| {
            let is_required = field.get("whenUnsatisfiable").raw() != Some("ScheduleAnyway");
            Some(Spread { term: Term::of(field)?, is_required })
        })
    }
}

impl Spread<'_> {
    /// Whether the constraint's selector is empty, on a version where that counts no pod.
    pub fn is_blank(self, version: Option<Version>) -> bool {
        let field = self.term.selector_field();
        Selector::of(field).is_some_and(|selector| selector.0.is_empty())
            && !field.object().is_fragment()
            && !self.term.has_label_keys()
            && version.is_some_and(|version| {
                version.has(Feature::EmptySpreadSelectorCountsNone)
                    && !version.has(Feature::EmptySpreadSelectorCountsAll)
            })
    }
}
