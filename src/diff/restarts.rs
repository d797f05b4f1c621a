//! Why a workload's pods are replaced.

use super::fields::Difference;
use super::pairing::Applied;
use crate::kube::apply::is_left_alone_by_flux;
use crate::kube::gitops::is_suspended;
use crate::kube::workload::Workload;
use crate::manifest::{BundleKind, Object};
use crate::text::{distinct, some_of};

/// `None` if they aren't replaced. `beside` holds the other objects of its bundle that change.
pub fn reason([old, new]: [Applied; 2], differences: &[Difference], beside: &[&Object]) -> Option<String> {
    let (before, after) = (Workload::of(old.object, old.bundle)?, Workload::of(new.object, new.bundle)?);
    let is_applied =
        !is_left_alone_by_flux(new.object) && !new.bundle.deployed_by.as_ref().is_some_and(is_suspended);
    if !is_applied || !after.rolls_out_over(&before) {
        return None;
    }
    let parts = distinct(differences.iter().filter_map(part_of_the_template));
    if !parts.is_empty() {
        return Some(format!("new {}", some_of(parts)));
    }
    if new.bundle.kind == BundleKind::Helm && after.has_random_template() {
        return Some("its pod template has a value that each upgrade makes anew".to_owned());
    }
    let references = after.references();
    let is_read = |config: &Object| {
        config.namespace() == new.object.namespace()
            && references.iter().any(|it| config.is(it.kind) && it.name.raw() == config.name())
    };
    let reloaded = beside.iter().find(|config| is_read(config) && after.may_be_reloaded_for(config))?;
    Some(format!("if a reloader runs, as its {} changes", reloaded.kind()))
}

fn part_of_the_template(difference: &Difference) -> Option<String> {
    let ["spec", "template", within @ ..] = &difference.keys[..] else { return None };
    Some(match (within, difference.folded_as) {
        (_, Some(what)) => what.to_owned(),
        (["metadata", key, ..], _) => format!("pod {key}"),
        (["spec", "containers" | "initContainers", key, ..] | ["spec", key, ..], _) => (*key).to_owned(),
        _ => "pod template".to_owned(),
    })
}
