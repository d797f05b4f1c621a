//! When built-in APIs are deprecated and removed, and what replaces them.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::table;
use crate::kube::Version;
use crate::manifest::group_of;

static LISTED: LazyLock<Vec<Lifecycle>> = LazyLock::new(|| rows().flat_map(Lifecycle::parse).collect());

/// The end of one kind in one apiVersion.
#[derive(Clone, Copy)]
pub struct Lifecycle {
    pub api_version: &'static str,
    pub kind: &'static str,
    pub deprecated: Option<Version>,
    /// The first version without it.
    pub removed: Option<Version>,
    replacement: Option<&'static str>,
    advice: Option<&'static str>,
}

fn rows() -> impl Iterator<Item = &'static str> {
    include_str!("../../rules/api-lifecycle.tsv").lines().filter(|line| !line.starts_with('#'))
}

pub fn listed() -> &'static [Lifecycle] {
    &LISTED
}

impl Lifecycle {
    fn parse(line: &'static str) -> impl Iterator<Item = Self> {
        let cells: Vec<_> = line.split('\t').collect();
        let cell = |position: usize| cells.get(position).copied().filter(|cell| *cell != "-");
        let version = |position| cell(position)?.parse().ok();
        let shared = Self {
            api_version: cell(0).unwrap_or_default(),
            kind: "",
            deprecated: version(2),
            removed: version(3),
            replacement: cell(4),
            advice: cell(5),
        };
        cell(1).unwrap_or_default().split(' ').map(move |kind| Self { kind, ..shared })
    }

    /// `None` if the API is neither deprecated nor removed in any known version.
    pub fn of(api_version: &str, kind: &str) -> Option<Self> {
        static BY_KIND: LazyLock<HashMap<(&str, &str), Lifecycle>> =
            LazyLock::new(|| listed().iter().rev().map(|own| ((own.api_version, own.kind), *own)).collect());
        let by_kind: &HashMap<(&str, &str), Self> = &BY_KIND;
        by_kind.get(&(api_version, kind)).copied().or_else(|| {
            let row = table::kind(api_version, kind).filter(|row| row.until < Version::NEWEST)?;
            let (api_version, kind) = row.name.split_once(' ')?;
            let removed = Some(Version { minor: row.until.minor + 1 });
            Some(Self { api_version, kind, deprecated: None, removed, replacement: None, advice: None })
        })
    }

    pub fn is_removed_in(&self, version: Version) -> bool {
        self.removed.is_some_and(|removed| removed <= version)
    }

    /// The API that takes the very same fields, if a cluster of this version serves it.
    pub fn drop_in_replacement(&self, version: Version) -> Option<&'static str> {
        let new = self.replacement.filter(|_| self.advice.is_none())?;
        table::kind(new, self.kind)?.exists_in(version.nearest_known()).then_some(new)
    }

    /// What to write instead on a cluster of this version.
    pub fn help(&self, version: Version) -> String {
        let is_there = |api_version: &&str| {
            table::kind(api_version, self.kind).is_some_and(|row| row.exists_in(version.nearest_known()))
        };
        let successor = || {
            let group = group_of(self.api_version);
            super::served::homes_of(self.kind)
                .filter(|other| group_of(other) == group && *other != self.api_version)
                .find(is_there)
        };
        match (self.replacement.filter(is_there).or_else(successor), self.advice) {
            (Some(new), Some(advice)) if self.replacement == Some(new) => {
                format!("write apiVersion: {new}; {advice}")
            }
            (Some(new), _) if self.replacement == Some(new) => format!("write apiVersion: {new}"),
            (Some(new), _) => format!("write apiVersion: {new}, whose fields may differ"),
            (None, Some(advice)) => advice.to_owned(),
            (None, None) => format!("remove it; Kubernetes {version} has no other {}", self.kind),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_whole_and_its_replacement_is_served() {
        assert!(rows().all(|line| line.split('\t').count() == 6));
        for own in listed() {
            assert!(!own.is_removed_in(own.deprecated.unwrap()), "{}", own.kind);
            match own.replacement {
                Some(new) => assert!(table::kind(new, own.kind).unwrap().exists_in(Version::NEWEST)),
                None => assert!(own.advice.is_some(), "{}", own.kind),
            }
        }
    }

    #[test]
    fn removals_agree_with_the_table_of_kinds() {
        for own in listed() {
            let row = table::kind(own.api_version, own.kind);
            for version in (Version::OLDEST.minor..=Version::NEWEST.minor).map(|minor| Version { minor }) {
                let has_ended = row.is_none_or(|row| row.until < version);
                assert_eq!(own.is_removed_in(version), has_ended, "{} {}", own.api_version, own.kind);
            }
        }
        for row in table::kinds().iter().filter(|row| row.until < Version::NEWEST) {
            let is_listed =
                listed().iter().any(|own| row.name == format!("{} {}", own.api_version, own.kind));
            assert!(is_listed || row.name.contains("alpha"), "{}", row.name);
        }
    }

    #[test]
    fn the_help_names_an_api_that_the_cluster_has() {
        let old = Lifecycle::of("flowcontrol.apiserver.k8s.io/v1beta1", "FlowSchema").unwrap();
        assert!(old.help(Version { minor: 27 }).contains("/v1beta3,"));
        assert!(old.help(Version { minor: 29 }).contains("/v1;"));
    }
}
