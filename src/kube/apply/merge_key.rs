//! How a strategic merge patch goes wrong on a list in which entries share their merge key.
//!
//! A deletion removes every entry with the key, and any other change lands on the first of them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::record::last_applied_items;
use crate::kube::workload::{Container, Workload};
use crate::manifest::{Answer, Field, Object, same_text};

/// One list, in the old and the new version of an object.
pub struct MergedList<'a> {
    old: Field<'a>,
    new: Field<'a>,
    key: &'static str,
    path: Vec<&'a str>,
    pub container: Option<Container<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// Some entries are removed, which deletes the rest too.
    Dropped,
    /// An added entry is merged into another.
    Collapsed,
    /// An edit to a later entry is made to the first.
    Misdirected,
}

pub struct Mismerge<'a> {
    pub fault: Fault,
    /// The name or number that the entries share.
    pub shared: String,
    /// The merge key of the new entry that is affected.
    pub entry: Field<'a>,
    /// The merge keys with that value in the old version, or the old list if it has none.
    pub old: Vec<Field<'a>>,
}

impl<'a> MergedList<'a> {
    pub fn service_ports(old: &'a Object, new: &'a Object) -> Self {
        let (old, new) = (old.at("spec.ports"), new.at("spec.ports"));
        Self { old, new, key: "port", path: vec!["spec", "ports"], container: None }
    }

    /// The `list` of each container that both versions have. A new container is sent whole.
    pub fn of_containers(
        old: &Workload<'a>,
        new: &Workload<'a>,
        list: &'static str,
        key: &'static str,
    ) -> Vec<Self> {
        let pair = |group: &'static str, field: Field<'a>| {
            let name = field.get("name").text()?;
            let before = old.pod.spec.get(group).items().find(|it| it.get("name").raw() == Some(name))?;
            let (path, container) = (new.pod_path(&[group, name, list]), Container { pod: new.pod, field });
            Some(Self { old: before.get(list), new: field.get(list), key, path, container: Some(container) })
        };
        let pairs = |group| new.pod.spec.get(group).items().filter_map(move |field| pair(group, field));
        ["initContainers", "containers"].into_iter().flat_map(pairs).collect()
    }

    pub fn mismerges(&self) -> Vec<Mismerge<'a>> {
        let is_partial = self.old.object().is_fragment() || self.new.object().is_fragment();
        let groups = self.grouped(self.old).zip(self.grouped(self.new));
        // Where there was no list, there is nothing to merge with.
        let Some((old, new)) = groups.filter(|(old, _)| !is_partial && !old.is_empty()) else {
            return Vec::new();
        };
        let mismerge = |(shared, entries): (String, Vec<Field<'a>>)| {
            let before = old.get(&shared).map_or(&[][..], Vec::as_slice);
            let (fault, entry) = self.fault(before, &entries)?;
            let mut old: Vec<_> = before.iter().map(|entry| entry.get(self.key)).collect();
            old.extend(before.is_empty().then_some(self.old));
            Some(Mismerge { fault, shared, entry: entry.get(self.key), old })
        };
        new.into_iter().filter_map(mismerge).collect()
    }

    /// `None` if a key is unknown, as it may equal any other.
    fn grouped(&self, list: Field<'a>) -> Option<BTreeMap<String, Vec<Field<'a>>>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in list.items() {
            let key = entry.get(self.key);
            let key = key.text().map(str::to_owned).or(key.int().map(|number| number.to_string()))?;
            groups.entry(key).or_default().push(entry);
        }
        Some(groups)
    }

    fn fault(&self, old: &[Field<'a>], new: &[Field<'a>]) -> Option<(Fault, Field<'a>)> {
        if new.len() < old.len() {
            return self.last_apply_had_more(new).then_some((Fault::Dropped, new[0]));
        }
        if new.len() > old.len().max(1) {
            let is_added = |entry: &&Field| old.iter().all(|before| self.is_edited(*before, **entry));
            return Some((Fault::Collapsed, *new.iter().rfind(is_added).or(new.last())?));
        }
        let mut later = old.iter().zip(new).skip(1);
        later.rfind(|(old, new)| self.is_edited(**old, **new)).map(|(_, new)| (Fault::Misdirected, *new))
    }

    fn last_apply_had_more(&self, new: &[Field]) -> bool {
        let key: Option<Value> = new[0].get(self.key).deserialize();
        let has_more = |items: Vec<Value>| {
            items.iter().filter(|it| it.get(self.key) == key.as_ref()).count() > new.len()
        };
        let old = self.old.object();
        !old.is_live() || last_applied_items(old, &self.path).is_some_and(has_more)
    }

    /// Spelling out a default is no edit, and neither is omitting what a live entry has.
    fn is_edited(&self, old: Field, new: Field) -> bool {
        let is_default = |entry: Field, key| match key {
            "protocol" => entry.get(key).text_or("TCP") == Some("TCP"),
            "targetPort" => !entry.get(key).is_set() || entry.get(key).same_value(entry.get(self.key)),
            _ => entry.get(key).raw().map_or(!entry.get(key).is_set(), str::is_empty),
        };
        let differs = |key| {
            let (before, after) = (old.get(key), new.get(key));
            let is_same = match (before.raw(), after.raw()) {
                (Some(before), Some(after)) => same_text(before, after),
                // A live `valueFrom` has defaults of its own.
                _ if old.object().is_live() && before.entries().next().is_some() => Answer::Unknown,
                (Some(_), None) if before.text().is_none() => Answer::Unknown,
                (None, Some(_)) if after.text().is_none() => Answer::Unknown,
                _ => before.same_value(after).into(),
            };
            is_same.is_no() && !(is_default(old, key) && is_default(new, key))
        };
        if old.object().is_live() {
            // Null and 0 leave a node port to the server.
            new.entries().any(|(key, value)| value.is_set() && value.int() != Some(0) && differs(key))
        } else {
            new.entries().chain(old.entries()).any(|(key, _)| differs(key))
        }
    }
}
