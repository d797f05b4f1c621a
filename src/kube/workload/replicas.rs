//! How many pods a workload runs, with or without an autoscaler.

use std::collections::HashMap;

use super::Workload;
use crate::kube::kinds;
use crate::manifest::{Bundle, Field, Object};
use crate::text::count;

/// KEDA's `maxReplicaCount` when it is not set.
const KEDA_DEFAULT_MAX: i64 = 100;

#[derive(Clone, Copy)]
pub struct Replicas<'a> {
    pub least: i64,
    pub most: i64,
    /// The workload's `spec.replicas`, written or not.
    pub field: Field<'a>,
    /// The autoscaler's lower and upper bounds, if there is one.
    pub scaled_by: Option<(Field<'a>, Field<'a>)>,
}

impl<'a> Workload<'a> {
    /// `None` where the count is unknown, or the kind has none.
    pub fn replicas(&self) -> Option<Replicas<'a>> {
        if !self.kind.has_scale() {
            return None;
        }
        let field = self.object.at("spec.replicas");
        let (least, most, scaled_by) = match self.scaler {
            Some(scaler) if scaler.is(kinds::KEDA_SCALED_OBJECT) => {
                let bounds = (scaler.at("spec.minReplicaCount"), scaler.at("spec.maxReplicaCount"));
                (bounds.0.int_or(1)?.max(1), bounds.1.int_or(KEDA_DEFAULT_MAX)?, Some(bounds))
            }
            // Zero replicas switch an HPA off.
            Some(scaler) if field.int() != Some(0) => {
                let bounds = (scaler.at("spec.minReplicas"), scaler.at("spec.maxReplicas"));
                (bounds.0.int_or(1)?.max(1), bounds.1.int()?, Some(bounds))
            }
            _ => (field.int_or(1)?, field.int_or(1)?, None),
        };
        let valid = 0 <= least && least <= most && most <= i32::MAX.into();
        valid.then_some(Replicas { least, most, field, scaled_by })
    }
}

impl<'a> Replicas<'a> {
    /// The line that allows the most pods, and what it does.
    pub fn explained(self) -> (Field<'a>, String) {
        match self.scaled_by {
            Some((least, most)) => (most.or(least), format!("the autoscaler runs up to {} pods", self.most)),
            None => (self.field, format!("this runs {}", count(self.most, "pod"))),
        }
    }
}

/// The autoscalers of a bundle, by the kind and name of their target.
pub(super) struct Scalers<'a>(HashMap<(&'a str, &'a str), Vec<&'a Object>>);

impl<'a> Scalers<'a> {
    pub fn of(bundle: &'a Bundle) -> Self {
        let mut by_target: HashMap<_, Vec<_>> = HashMap::new();
        let scalers = bundle.of_kind(kinds::AUTOSCALER);
        for scaler in scalers.chain(bundle.of_kind(kinds::KEDA_SCALED_OBJECT)) {
            let target = scaler.at("spec.scaleTargetRef");
            if let Some(name) = target.get("name").raw() {
                let kind = target.get("kind").raw().unwrap_or("Deployment");
                by_target.entry((kind, name)).or_default().push(scaler);
            }
        }
        Self(by_target)
    }

    pub fn of_target(&self, target: &'a Object) -> Option<&'a Object> {
        let candidates = self.0.get(&(target.kind(), target.name()?))?.iter().copied();
        let candidates = candidates.filter(|scaler| !scaler.is_in(target.namespace()).is_no());
        candidates.min_by_key(|scaler| !scaler.shares_file_with(target))
    }
}
