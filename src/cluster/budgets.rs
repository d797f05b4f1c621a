//! Disruption budgets that any bundle, or the facts, put in the cluster.

use foldhash::HashSet;

use super::Surroundings;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::workload::Workload;

/// The workloads that some budget may select, by kind, namespace and name.
pub(super) struct Budgeted(HashSet<String>);

impl Budgeted {
    fn of(surroundings: &Surroundings) -> Self {
        let layers = surroundings.cluster.facts_and_input();
        let mut names = HashSet::default();
        for budget in layers.into_iter().flat_map(DisruptionBudget::all) {
            let (Some(selector), namespace) = (&budget.selector, budget.object.namespace()) else { continue };
            for (object, labels) in surroundings.pod_templates(selector, namespace) {
                if !object.is_in(namespace).is_no() && !selector.matches(labels).is_no() {
                    names.insert(object.to_string());
                }
            }
        }
        Self(names)
    }
}

impl Surroundings<'_> {
    pub fn may_have_budget(&self, workload: &Workload) -> bool {
        self.cluster
            .caches
            .budgeted
            .get_or_init(|| Budgeted::of(self))
            .0
            .contains(&workload.object.to_string())
    }
}
