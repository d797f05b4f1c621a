//! PodDisruptionBudgets: which pods they cover, and how many of those may be evicted.

use foldhash::HashMap;

use super::workload::{Amount, Pods, Selected, Workload, WorkloadKind};
use super::{Selector, kinds};
use crate::manifest::{Bundle, Field, Object};

pub struct DisruptionBudget<'a> {
    pub object: &'a Object,
    /// `None` if the budget selects nothing, or its selector can't be read.
    pub selector: Option<Selector>,
}

#[derive(Clone, Copy)]
pub enum Limit<'a> {
    MinAvailable(Amount<'a>),
    MaxUnavailable(Amount<'a>),
    /// With neither field, the controller expects no pods, and so allows no eviction.
    Neither,
}

impl<'a> DisruptionBudget<'a> {
    pub fn all(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        bundle.of_kind(kinds::DISRUPTION_BUDGET).map(|object| {
            // An empty selector meant no pod in the beta API, and means every pod since.
            let is_beta = object.identity().version() == "v1beta1";
            let is_whole =
                |selector: &Selector| !(selector.0.is_empty() && (is_beta || object.is_fragment()));
            Self { object, selector: Selector::of(object.at("spec.selector")).filter(is_whole) }
        })
    }

    pub fn selector_field(&self) -> Field<'a> {
        self.object.at("spec.selector")
    }

    pub fn covers<'c, 'p>(&self, pods: Pods<'c, 'p>) -> Selected<'c, 'p> {
        self.selector.as_ref().map(|selector| pods.selected_by(selector, self.object)).unwrap_or_default()
    }

    /// `None` if the limit is unknown, or the budget is invalid because it has both fields.
    pub fn limit(&self) -> Option<Limit<'a>> {
        let (least, most) = (self.object.at("spec.minAvailable"), self.object.at("spec.maxUnavailable"));
        match (least.is_set(), most.is_set()) {
            (true, false) => Amount::written(least).map(Limit::MinAvailable),
            (false, true) => Amount::written(most).map(Limit::MaxUnavailable),
            (false, false) => least.is_absent().is_yes().then_some(Limit::Neither),
            (true, true) => None,
        }
    }
}

impl<'a> Limit<'a> {
    pub fn field(self, budget: &DisruptionBudget<'a>) -> Field<'a> {
        match self {
            Self::MinAvailable(amount) | Self::MaxUnavailable(amount) => amount.field,
            Self::Neither => budget.object.at("spec"),
        }
    }

    /// Whether the controller must ask each pod's owner how many there should be.
    pub fn needs_scale(self) -> bool {
        match self {
            Self::MinAvailable(amount) => amount.is_percent(),
            Self::MaxUnavailable(_) => true,
            Self::Neither => false,
        }
    }

    /// Whether the limit allows no eviction when `pods` are healthy. Percentages round up.
    pub fn blocks(self, pods: i64) -> bool {
        match self {
            Self::MinAvailable(amount) => amount.of_replicas(pods, true) >= pods,
            Self::MaxUnavailable(amount) => amount.of_replicas(pods, true) == 0,
            Self::Neither => true,
        }
    }

    pub fn blocks_at_any_size(self) -> bool {
        self.blocks(i32::MAX.into())
    }

    /// A label that says why no pod may be evicted. `pods` is their number, if that is known.
    pub fn in_words(self, pods: Option<i64>) -> String {
        match (self, pods) {
            (Self::Neither, _) => "with neither minAvailable nor maxUnavailable, no pod may go".to_owned(),
            (Self::MinAvailable(amount), Some(pods)) if amount.is_percent() => {
                format!("this rounds up to {} of {pods}, so no pod may go", amount.of_replicas(pods, true))
            }
            (Self::MinAvailable(amount), Some(pods)) => {
                format!("{} must stay, of {pods}", amount.of_replicas(pods, true))
            }
            _ => "no pod may go, however many there are".to_owned(),
        }
    }
}

/// The least and the most pods that `workloads` have between them, where each states its size.
/// Of two definitions of one workload, the larger counts.
pub fn stated_size(workloads: &[&Workload]) -> Option<(i64, i64)> {
    let mut sizes: HashMap<_, (i64, i64)> = HashMap::default();
    for workload in workloads {
        let (least, most) = match workload.replicas() {
            Some(replicas) if replicas.field.is_set() || replicas.scaled_by.is_some() => {
                (replicas.least, replicas.most)
            }
            None if workload.kind == WorkloadKind::Pod => (1, 1),
            _ => return None,
        };
        let size = sizes.entry(workload.object.identity()).or_default();
        *size = (size.0.max(least), size.1.max(most));
    }
    Some(sizes.values().fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1)))
}
