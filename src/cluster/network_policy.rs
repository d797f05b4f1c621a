//! Network policies that other bundles, or the facts, put in the cluster.

use super::{Cluster, Surroundings};
use crate::kube::network_policy::{Direction, ForeignPolicies, Policies, Traffic};
use crate::kube::workload::Workload;
use crate::manifest::Object;

pub(super) struct AllPolicies {
    layers: [Policies; 2],
    foreign: ForeignPolicies,
}

impl AllPolicies {
    fn of(cluster: &Cluster) -> Self {
        let layers = cluster.facts_and_input();
        let foreign = ForeignPolicies::among(layers.iter().flat_map(|layer| layer.objects()));
        Self { layers: layers.map(Policies::of), foreign }
    }
}

impl Surroundings<'_> {
    /// The bundle's own NetworkPolicies.
    pub fn network_policies(&self) -> &Policies {
        self.caches.network_policies.get_or_init(|| Policies::of(self.bundle))
    }

    /// Whether any policy of the bundle, the facts or the input may limit the workload's
    /// traffic in `direction`.
    pub fn may_isolate(&self, workload: &Workload, direction: Direction) -> bool {
        let all = self.all_network_policies();
        let mut layers = all.layers.iter().chain([self.network_policies()]);
        all.foreign.may_select(workload) || layers.any(|layer| layer.may_isolate(workload, direction))
    }

    /// Whether any policy may let the workload's `traffic` through. The bundle's policies replace others
    /// of the same name, and a kind that we can't read may allow anything.
    pub fn may_allow_traffic(&self, workload: &Workload, direction: Direction, traffic: Traffic) -> bool {
        let all = self.all_network_policies();
        let is_kept = |policy: &Object| self.bundle.definitions_of(policy).next().is_none();
        all.foreign.may_select(workload)
            || self.network_policies().may_allow(workload, direction, traffic, |_| true)
            || all.layers.iter().any(|layer| layer.may_allow(workload, direction, traffic, is_kept))
    }

    fn all_network_policies(&self) -> &AllPolicies {
        self.cluster.caches.network_policies.get_or_init(|| AllPolicies::of(self.cluster))
    }
}
