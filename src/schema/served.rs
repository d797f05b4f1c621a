//! Which kinds Kubernetes serves, and which of them a stray apiVersion and kind were meant to be.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::{lifecycle, table};
use crate::manifest::{Identity, group_of};

/// OpenShift's clients still move these from `v1` to its own groups. Its other legacy kinds
/// resemble nothing that is built in.
const OPENSHIFT_LEGACY: [&str; 7] = [
    "ClusterRole",
    "ClusterRoleBinding",
    "LocalSubjectAccessReview",
    "Role",
    "RoleBinding",
    "SelfSubjectRulesReview",
    "SubjectAccessReview",
];

/// An apiVersion and kind that are evidently meant as built in, and that no known version has.
pub enum Stray {
    /// The kind is in this apiVersion.
    Elsewhere(&'static str),
    Misspelt {
        api_version: &'static str,
        kind: &'static str,
    },
    /// The group is built in, and has only these kinds.
    NotAmong(Vec<&'static str>),
}

pub fn is_prerelease(api_version: &str) -> bool {
    api_version.contains("alpha") || api_version.contains("beta")
}

/// Each apiVersion and kind, the most stable and recent first.
static RANKED: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let mut all: Vec<_> =
        table::kinds().iter().filter_map(|row| Some((row.until, row.name.split_once(' ')?))).collect();
    all.sort_by_cached_key(|&(until, (api_version, _))| {
        std::cmp::Reverse((until, !is_prerelease(api_version), api_version))
    });
    all.into_iter().map(|(_, pair)| pair).collect()
});

static GROUPS_EVER_BUILT_IN: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let removed = lifecycle::listed().iter().map(|old| old.api_version);
    RANKED.iter().map(|(api_version, _)| *api_version).chain(removed).map(group_of).collect()
});

fn ranked(is_wanted: impl Fn(&str, &str) -> bool) -> Vec<(&'static str, &'static str)> {
    RANKED.iter().copied().filter(|(api_version, kind)| is_wanted(api_version, kind)).collect()
}

/// The apiVersions that have had `kind`, the best first.
pub fn homes_of(kind: &str) -> impl Iterator<Item = &'static str> + use<> {
    ranked(|_, own| own == kind).into_iter().map(|(api_version, _)| api_version)
}

/// Stricter than a suggestion, since here the likeness is the evidence.
fn is_typo(written: &str, meant: &str) -> bool {
    let allowed = if meant.len() < 8 { 1 } else { 2 };
    written.len().abs_diff(meant.len()) <= allowed
        && strsim::osa_distance(&written.to_lowercase(), &meant.to_lowercase()) <= allowed
}

/// Real groups come as close as `scheduling.x-k8s.io`, so another domain may differ by one letter only.
fn is_meant_as(written: &str, group: &str) -> bool {
    let is_cut_short = group.strip_prefix(written).is_some_and(|rest| rest.starts_with('.'));
    is_cut_short
        || (group.is_empty() && written == "core")
        || (is_typo(written, group)
            && (written.ends_with(".k8s.io") || strsim::osa_distance(written, group) <= 1))
}

impl Stray {
    /// For an identity that is in neither the table of kinds nor that of lifecycles.
    pub fn of(identity: &Identity) -> Option<Self> {
        let (group, kind) = (identity.group(), identity.kind.as_str());
        if kind.ends_with("List") || (identity.api_version == "v1" && OPENSHIFT_LEGACY.contains(&kind)) {
            return None;
        }
        if !GROUPS_EVER_BUILT_IN.contains(group) {
            return homes_of(kind).find(|home| is_meant_as(group, group_of(home))).map(Self::Elsewhere);
        }
        let in_group = homes_of(kind).find(|home| group_of(home) == group);
        if let Some(home) = in_group.or_else(|| homes_of(kind).find(|home| !is_prerelease(home))) {
            return Some(Self::Elsewhere(home));
        }
        let mut near = ranked(|api_version, meant| is_typo(kind, meant) && !is_prerelease(api_version));
        near.sort_by_key(|(api_version, meant)| {
            (strsim::osa_distance(kind, meant), group_of(api_version) != group)
        });
        // Many tools give their own files a bare version, so there only a likeness counts.
        match near.first() {
            _ if group.is_empty() && identity.api_version != "v1" => None,
            Some(&(api_version, kind)) => Some(Self::Misspelt { api_version, kind }),
            None if group.is_empty() => None,
            None => {
                let own = ranked(|api_version, _| group_of(api_version) == group);
                let mut kinds: Vec<_> = own.into_iter().map(|(_, kind)| kind).collect();
                kinds.sort_unstable();
                kinds.dedup();
                Some(Self::NotAmong(kinds))
            }
        }
    }
}
