//! Services and the pods behind them.

use super::Selector;
use super::workload::{Pods, Selected};
use crate::manifest::Object;

pub struct Service<'a> {
    pub object: &'a Object,
    selector: Selector,
}

impl<'a> Service<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, selector: Selector::of_map(object.at("spec.selector")) }
    }

    pub fn is_headless(&self) -> bool {
        self.object.at("spec.clusterIP").raw() == Some("None")
    }

    /// A Service with no selector has its endpoints managed by something else.
    pub fn backends<'c, 'p>(&self, pods: Pods<'c, 'p>) -> Selected<'c, 'p> {
        if self.selector.0.is_empty() {
            return Selected::default();
        }
        pods.selected_by(&self.selector, self.object)
    }
}
