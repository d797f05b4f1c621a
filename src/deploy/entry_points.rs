//! The loose files and roots that hold deployers, and which of them nothing else deploys.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::deployers::claims;
use super::destinations::Destinations;
use super::plan::{Plan, Recipe};
use crate::discover::objects::is_deployer;
use crate::discover::{FoundBy, Inventory};
use crate::kube::kinds;
use crate::manifest::Object;
use crate::vfs::Files;

/// A file or a root that may hold deployers. It is an entry point unless another candidate deploys it.
pub struct Candidate {
    pub path: PathBuf,
    /// The paths that its deployers deploy, before any patch or variable is applied.
    pub claims: BTreeSet<PathBuf>,
}

pub fn candidates(inventory: &Inventory, roots: &[Plan], input: &Destinations) -> Vec<Candidate> {
    let manifests: Vec<_> = inventory.manifests().collect();
    let of_files =
        manifests.par_iter().filter_map(|(entry, manifest)| candidate(&entry.path, &manifest.objects, input));
    let of_roots = roots.par_iter().filter_map(|plan| match &plan.recipe {
        Recipe::Root(root) => {
            candidate(&plan.directory, &root.listed(input.environment), input).or_else(|| {
                let unseen = Candidate { path: plan.directory.clone(), claims: BTreeSet::new() };
                root.has_unseen_parts(input.environment).then_some(unseen)
            })
        }
        _ => None,
    });
    of_files.chain(of_roots).collect()
}

fn candidate(path: &Path, objects: &[Object], input: &Destinations) -> Option<Candidate> {
    objects.iter().any(is_deployer).then(|| {
        let deployers = objects.par_iter().filter(|object| is_deployer(object));
        Candidate { path: path.to_owned(), claims: deployers.flat_map(|it| claims(it, input, 0)).collect() }
    })
}

/// Drops the archived and unlisted candidates. Returns whether one that is surely in use deploys anything.
pub fn drop_unused(candidates: &mut Vec<Candidate>, inventory: &Inventory, files: &Files) -> bool {
    // Flux finds a file only through the kustomization beside it. An Application there is often applied by hand.
    let unlisted = inventory.manifests().filter(|(entry, manifest)| {
        manifest.is_unlisted
            && matches!(entry.found, FoundBy::Walk)
            && manifest.objects.iter().any(|object| object.is(kinds::FLUX_KUSTOMIZATION))
    });
    let unlisted: BTreeSet<_> = unlisted.map(|(entry, _)| &entry.path).collect();
    let is_unused = |Candidate { path, .. }: &Candidate, beside_others| {
        (beside_others && unlisted.contains(path))
            || inventory.survey.scope.is_archive(path, &files.boundary(path).directory, beside_others)
    };
    let has_others = candidates.iter().any(|it| !it.claims.is_empty() && !is_unused(it, true));
    candidates.retain(|candidate| !is_unused(candidate, has_others));
    has_others
}

/// The candidates that no other deploys. If all are in cycles, the first is taken.
pub fn unclaimed(candidates: &[Candidate]) -> BTreeSet<PathBuf> {
    let claimed: BTreeSet<_> =
        candidates.iter().flat_map(|it| it.claims.iter().filter(|path| **path != it.path)).collect();
    let paths = || candidates.iter().map(|candidate| candidate.path.clone());
    let tops: BTreeSet<_> = paths().filter(|path| !claimed.contains(path)).collect();
    if tops.is_empty() { paths().take(1).collect() } else { tops }
}
