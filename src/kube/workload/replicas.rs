//! How many pods a workload runs, with or without an autoscaler.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::Workload;
use crate::kube::autoscaler::Autoscaler;
use crate::manifest::{Bundle, Field, Object};
use crate::text::count;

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
            // Zero replicas switch an HPA off.
            Some(scaler) if scaler.is_keda() || field.int() != Some(0) => {
                let (least, most) = scaler.range()?;
                (least, most, Some(scaler.bounds()))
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

/// The first autoscaler of each target, by the target's kind and name and by the autoscaler's file.
/// Each is listed under `None` too, for any file.
pub(super) struct AutoscalerIndex<'a>(HashMap<(&'a str, &'a str, Option<usize>), ByNamespace<'a>>);

/// The key is `None` for a namespace that is omitted or a placeholder.
type ByNamespace<'a> = BTreeMap<Option<&'a str>, Autoscaler<'a>>;

impl<'a> AutoscalerIndex<'a> {
    pub fn of(bundle: &'a Bundle) -> Self {
        let mut by_target: HashMap<_, ByNamespace> = HashMap::default();
        for scaler in Autoscaler::all(bundle) {
            let Some((_, kind, name)) = scaler.target_key() else { continue };
            for file in [Some(scaler.object.file_key()), None] {
                let by_namespace = by_target.entry((kind, name, file)).or_default();
                by_namespace.entry(scaler.object.known_namespace()).or_insert(scaler);
            }
        }
        Self(by_target)
    }

    /// One in the target's own file wins.
    pub fn of_target(&self, target: &'a Object) -> Option<Autoscaler<'a>> {
        [Some(target.file_key()), None].into_iter().find_map(|file| {
            let by_namespace = self.0.get(&(target.kind(), target.name()?, file))?;
            match target.known_namespace() {
                None => by_namespace.values().next().copied(),
                known => by_namespace.get(&known).or(by_namespace.get(&None)).copied(),
            }
        })
    }
}
