//! The custom kinds of popular operators, as their published packages define them.
//!
//! A kind in the catalogue need not be installed, and a group may have kinds that the catalogue
//! lacks. A CRD in the input or the facts always has the last word.

use std::sync::LazyLock;

use crate::manifest::Answer;

pub struct CustomKind {
    pub group: &'static str,
    pub name: &'static str,
    /// `None` if the operator's package doesn't state it.
    pub plural: Option<&'static str>,
    pub namespaced: Answer,
    /// Cells of the form `VERSION=TYPE`.
    versions: &'static str,
}

/// Sorted by group and name.
static KINDS: LazyLock<Vec<CustomKind>> = LazyLock::new(|| {
    let rows = include_str!("../../rules/catalogue-kinds.tsv").lines();
    rows.filter(|row| !row.starts_with('#')).filter_map(CustomKind::parse).collect()
});

impl CustomKind {
    fn parse(row: &'static str) -> Option<Self> {
        let mut cells = row.splitn(5, '\t');
        Some(Self {
            group: cells.next()?,
            name: cells.next()?,
            plural: Some(cells.next()?).filter(|plural| !plural.is_empty()),
            namespaced: match cells.next()? {
                "Namespaced" => Answer::Yes,
                "Cluster" => Answer::No,
                _ => Answer::Unknown,
            },
            versions: cells.next()?,
        })
    }

    /// Each version, with the type that `schema` looks its fields up by.
    pub fn versions(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.versions.split('\t').filter_map(|cell| cell.split_once('='))
    }
}

pub fn all() -> &'static [CustomKind] {
    &KINDS
}

pub fn kinds_of(group: &str) -> &'static [CustomKind] {
    // A CRD's group is a domain, so the likes of `apps` need no look at the table.
    if !group.contains('.') {
        return &[];
    }
    let rest = &all()[all().partition_point(|kind| kind.group < group)..];
    &rest[..rest.partition_point(|kind| kind.group == group)]
}

pub fn find(group: &str, kind: &str) -> Option<&'static CustomKind> {
    kinds_of(group).iter().find(|own| own.name == kind)
}

/// A CRD's scope can't be changed in place, so releases of an operator seldom differ in it.
pub fn is_namespaced(group: &str, kind: &str) -> Answer {
    find(group, kind).map_or(Answer::Unknown, |kind| kind.namespaced)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_can_be_found() {
        for kind in all() {
            assert!(find(kind.group, kind.name).is_some_and(|it| std::ptr::eq(it, kind)), "{}", kind.name);
        }
    }

    #[test]
    fn a_kind_has_its_plural_and_scope() {
        let policy = find("cilium.io", "CiliumNetworkPolicy").unwrap();
        assert_eq!((policy.plural, policy.namespaced), (Some("ciliumnetworkpolicies"), Answer::Yes));
        assert_eq!(is_namespaced("cert-manager.io", "ClusterIssuer"), Answer::No);
        assert_eq!(is_namespaced("example.com", "ClusterIssuer"), Answer::Unknown);
    }
}
