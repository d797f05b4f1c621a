//! An injector's opt-in keys, written where the injector doesn't read them.

use std::fmt;

use super::Injector;
use super::switches::switch_for;
use crate::manifest::Field;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MetadataOwner {
    Pod,
    Namespace,
    ServiceAccount,
    /// A controller's own metadata, which its pods don't inherit.
    Workload,
}

/// The labels or the annotations of one kind of object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MetadataMap {
    pub holder: MetadataOwner,
    pub map: &'static str,
}

pub struct Stray<'a> {
    pub key: &'a str,
    /// The value to write where the key is read.
    pub value: &'a str,
    pub field: Field<'a>,
    /// `labels` or `annotations`.
    pub map: &'static str,
    /// Whether the key is meant to opt in, rather than out.
    pub is_on: bool,
    /// Where the injector reads this key.
    pub home: MetadataMap,
    /// Whether some installations of the injector do read the key where it is.
    pub is_sometimes_read: bool,
}

impl Injector {
    pub fn reads(&self, holder: MetadataOwner) -> bool {
        self.metadata_maps()
            .iter()
            .any(|(metadata_map, switches)| metadata_map.holder == holder && !switches.is_empty())
    }

    /// The injector's keys that have no effect in `metadata`, which is that of a `holder`.
    pub fn strays<'a>(&'a self, metadata: Field<'a>, holder: MetadataOwner) -> Vec<Stray<'a>> {
        let stray = |metadata_map: MetadataMap, key: &'a str, field: Field<'a>| {
            let mut homes =
                self.metadata_maps().into_iter().filter_map(|(at, all)| Some((at, switch_for(all, key)?)));
            let first = homes.clone().next()?;
            if homes.clone().any(|(home, _)| home == metadata_map) || self.other_uses.contains(key) {
                return None;
            }
            let (home, switch) = homes.clone().find(|(home, _)| home.holder == holder).unwrap_or(first);
            let mut value = field.text()?;
            let mut is_on = self.takes(switch, value);
            // A value that only works elsewhere still shows what was meant.
            if self.neutral_values.contains(value) && !is_on && homes.any(|(_, it)| self.takes(it, value)) {
                (value, is_on) = (switch.iter().next()?, true);
            }
            let is_sometimes_read = home.holder == holder && self.sometimes_read.contains(key);
            let stray = Stray { key, value, field, map: metadata_map.map, is_on, home, is_sometimes_read };
            (is_on || matches!(value, "false" | "disabled")).then_some(stray)
        };
        let entries = ["labels", "annotations"].into_iter().flat_map(|map| {
            metadata.get(map).entries().map(move |(key, field)| (MetadataMap { holder, map }, key, field))
        });
        entries.filter_map(|(metadata_map, key, field)| stray(metadata_map, key, field)).collect()
    }
}

impl fmt::Display for MetadataMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holder = match self.holder {
            MetadataOwner::Pod => "pod",
            MetadataOwner::Namespace => "Namespace",
            MetadataOwner::ServiceAccount => "ServiceAccount",
            MetadataOwner::Workload => "workload",
        };
        write!(f, "the {holder}'s {}", self.map)
    }
}
