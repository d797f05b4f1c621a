//! Claims that are served by a directory of the node.

use crate::kube::kinds;
use crate::manifest::{Bundle, Object};

/// Whether `claim` asks for a hostPath volume of `bundle`, or for a class that provisions them.
pub fn may_back(claim: &Object, bundle: &Bundle) -> bool {
    let (class, bound) = (claim.at("spec.storageClassName"), claim.at("spec.volumeName"));
    let serves = |volume: &Object| match bound.raw() {
        Some(name) => volume.name() == Some(name),
        None => {
            volume.at("spec.storageClassName").raw().unwrap_or_default() == class.raw().unwrap_or_default()
        }
    };
    class.raw().is_some_and(|class| class.contains("hostpath") || class.contains("local-path"))
        || bundle
            .of_kind(kinds::PERSISTENT_VOLUME)
            .any(|volume| volume.at("spec.hostPath").is_set() && serves(volume))
}
