//! Services and the pods behind them.

mod called;
mod port_names;
mod ports;

pub use called::CalledServices;
pub use port_names::{ANY_PORT_NAME, PortNames};
pub use ports::{Port, PortRef, holds_number};

use super::workload::{Pods, Selected, Workload};
use super::{Selector, kinds};
use crate::manifest::{Bundle, Object};

pub struct Service<'a> {
    pub object: &'a Object,
    selector: Selector,
}

impl<'a> Service<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, selector: Selector::of_map(object.at("spec.selector")) }
    }

    /// Those whose endpoints come from a selector that is known in full.
    pub fn selecting(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        bundle.of_kind(kinds::SERVICE).map(Self::of).filter(|service| {
            !service.selector.0.is_empty() && !service.object.is_fragment() && !service.may_be_external_name()
        })
    }

    pub fn selector(&self) -> &Selector {
        &self.selector
    }

    /// Whether the Service may be only an alias in DNS, whose selector and ports mean nothing.
    pub fn may_be_external_name(&self) -> bool {
        self.object.at("spec.type").text_or("ClusterIP").is_none_or(|kind| kind == "ExternalName")
    }

    pub fn certainly_gets_cluster_ip(&self) -> bool {
        let spec = self.object.at("spec");
        spec.get("clusterIP").text_or("").is_some_and(|address| address != "None")
            && !spec.get("clusterIPs").strings().any(|address| address == "None")
            && !self.may_be_external_name()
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

    /// The workloads that are among its backends, or may be.
    pub fn possible_backends<'c, 'p>(&self, pods: Pods<'c, 'p>) -> Vec<&'c Workload<'p>> {
        if self.selector.0.is_empty() {
            return Vec::new();
        }
        let candidates = pods.at(pods.candidates(&self.selector, self.object));
        candidates.filter(|it| !it.is_picked_by(&self.selector, self.object).is_no()).collect()
    }
}
