//! Services and the pods behind them.

use super::Selector;
use super::workload::Workload;
use crate::manifest::{Answer, Object};

pub struct Service<'a> {
    pub object: &'a Object,
    selector: Selector,
}

impl<'a> Service<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, selector: Selector::of_map(object.at("spec.selector")) }
    }

    /// A Service with no selector has its endpoints managed by something else.
    pub fn selects(&self, workload: &Workload) -> Answer {
        if self.selector.0.is_empty() {
            return Answer::No;
        }
        let in_namespace = workload.object.is_in(self.object.namespace());
        in_namespace.and(self.selector.matches(workload.pod_labels()))
    }
}
