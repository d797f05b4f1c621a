//! Which kind of the catalogue an unknown group and kind were meant to be.

use super::typo::is_typo;
use crate::kube::catalogue::{self, CustomKind};
use crate::manifest::Identity;

/// `None` if the catalogue has the kind as it is written, or nothing that is one typo away.
pub fn meant_by(identity: &Identity) -> Option<&'static CustomKind> {
    let (group, name) = (identity.group(), identity.kind.as_str());
    match catalogue::kinds_of(group) {
        [] => catalogue::all().iter().find(|kind| kind.name == name && is_meant_as(group, kind.group)),
        kinds if kinds.iter().any(|kind| kind.name == name) => None,
        kinds => kinds.iter().find(|kind| is_typo(name, kind.name)),
    }
}

/// A fork takes a domain of its own, so the same one with a typo or without its ending is a mistake.
fn is_meant_as(written: &str, group: &str) -> bool {
    is_typo(written, group) || group.rsplit_once('.').is_some_and(|(stem, _)| stem == written)
}
