//! Disruption budgets that any bundle, or the facts, put in the cluster.

use foldhash::HashSet;

use super::Surroundings;
use crate::kube::SelectorIndex;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::workload::Workload;

/// The workloads that some budget may select, by kind, namespace and name.
pub(super) struct Budgeted(HashSet<String>);

impl Budgeted {
    fn of(surroundings: &Surroundings) -> Self {
        let layers = surroundings.cluster.facts_and_input();
        let budgets: Vec<_> = layers.into_iter().flat_map(DisruptionBudget::all).collect();
        let selectors =
            budgets.iter().filter_map(|it| Some((it.object.namespace(), it.selector.as_ref()?, ())));
        let index = SelectorIndex::new(selectors);
        let templates = surroundings.pod_templates().all.iter();
        let selected = templates.filter(|(object, labels)| index.any(object.namespace(), labels, |()| true));
        Self(selected.map(|(object, _)| object.to_string()).collect())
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
