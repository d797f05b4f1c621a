//! The links that `rules/links.yaml` lists.

use std::sync::LazyLock;

use serde::Deserialize;

use super::path::each_at;
use super::{Link, Reach, Target};
use crate::kube::kinds::TypeName;
use crate::manifest::{Field, Object, group_of};
use crate::yaml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    of: Vec<String>,
    at: Vec<String>,
    to: Vec<String>,
    #[serde(default)]
    namespace: Reach,
    fails: Option<String>,
    #[serde(default)]
    idle: bool,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| yaml::embedded(include_str!("../../../rules/links.yaml")));

impl Row {
    pub fn all_for(object: &Object) -> Vec<&'static Self> {
        let type_name = TypeName::of(object);
        ROWS.iter().filter(|row| type_name.is_among(&row.of)).collect()
    }

    pub fn links<'a>(&'static self, object: &'a Object) -> impl Iterator<Item = Link<'a>> {
        let entries = self.at.iter().flat_map(|path| each_at(object.root(), path));
        entries.filter_map(|entry| {
            let targets = self.to.iter().filter_map(|name| Target::named(name));
            let link = Link::of_entry(entry, targets, self.namespace, self.fails.as_deref())?;
            Some(Link { is_often_dangling: self.idle, ..link })
        })
    }
}

impl<'a> Link<'a> {
    /// `entry` is a name, or a mapping with `name` that may also state the kind, namespace and key.
    pub(super) fn of_entry(
        entry: Field<'a>,
        mut targets: impl Iterator<Item = &'static Target>,
        reach: Reach,
        failure: Option<&'static str>,
    ) -> Option<Self> {
        let target = match entry.get("kind").raw() {
            Some(stated) if !stated.is_empty() => targets.find(|target| target.kind.name == stated)?,
            _ => targets.next()?,
        };
        // Custom kinds borrow known names, as OpenKruise's StatefulSet and external issuers do.
        let of_version = entry.get("apiVersion").raw().filter(|version| version.contains('/')).map(group_of);
        let group = entry.get("group").or(entry.get("apiGroup")).raw().or(of_version);
        if group.is_some_and(|group| !group.is_empty() && !target.kind.groups.contains(&group)) {
            return None;
        }
        let name = if entry.raw().is_some() { entry } else { entry.get("name") };
        let mut link = Self::new(target.kind, name, failure)?;
        let stated = entry.get("namespace").raw().filter(|namespace| !namespace.is_empty());
        link.namespace = match reach {
            _ if target.is_cluster_wide => None,
            Reach::Stated => stated.or(link.namespace),
            Reach::StatedOrAny => stated,
            Reach::CertManager => None,
            Reach::Own | Reach::Host(_) => link.namespace,
        };
        link.reach = reach;
        link.keys.extend(Some(entry.get("key")).filter(|key| key.is_set()));
        // Traefik's `name@provider` is no object of the cluster.
        let is_needed = entry.get("optional").bool() != Some(true) && !link.target.contains('@');
        link.failure = link.failure.filter(|_| is_needed);
        Some(link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_names_known_targets() {
        for name in ROWS.iter().flat_map(|row| &row.to) {
            assert!(Target::named(name).is_some(), "{name}");
        }
    }
}
