//! Network policies that other bundles, or the facts, put in the cluster.

use super::{Cluster, Surroundings};
use crate::kube::network_policy::{Direction, ForeignPolicies, Policies, Rule};
use crate::kube::workload::Workload;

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
    /// The bundle's own.
    pub fn network_policies(&self) -> &Policies {
        self.caches.network_policies.get_or_init(|| Policies::of(self.bundle))
    }

    /// Whether any policy in view may limit the workload's traffic in that direction.
    pub fn may_isolate(&self, workload: &Workload, direction: Direction) -> bool {
        let all = self.cluster.caches.network_policies.get_or_init(|| AllPolicies::of(self.cluster));
        let layers = all.layers.iter().chain([self.network_policies()]);
        let mut policies = layers.flat_map(|layer| layer.may_select(workload));
        all.foreign.may_select(workload) || policies.any(|policy| !policy.isolates(direction).is_no())
    }

    /// Whether any policy in view may give the workload a rule that passes `test`. One of the
    /// bundle replaces its namesakes, and one of a kind that we can't read may allow anything.
    pub fn may_allow_traffic(
        &self,
        workload: &Workload,
        direction: Direction,
        test: impl Fn(Rule) -> bool,
    ) -> bool {
        let all = self.cluster.caches.network_policies.get_or_init(|| AllPolicies::of(self.cluster));
        let others = all.layers.iter().flat_map(|layer| layer.may_select(workload));
        let others = others.filter(|policy| self.bundle.definitions_of(&policy.object).next().is_none());
        let mut policies = self.network_policies().may_select(workload).into_iter().chain(others);
        all.foreign.may_select(workload) || policies.any(|policy| policy.may_allow(direction, &test))
    }
}
