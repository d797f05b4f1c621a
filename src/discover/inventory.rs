//! Every file of a run with its role, once the files have been seen beside each other.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashSet;
use rayon::prelude::*;

use super::chart;
use super::kustomization::Kustomizations;
use super::options::{Options, Target};
use super::patch::{Namesakes, could_be_a_patch};
use super::role::{self, Manifest, Role};
use super::survey::{Entry, Survey};
use crate::vfs::{Boundary, Files};

pub struct Inventory {
    pub survey: Survey,
    pub kustomizations: Kustomizations,
    /// One for each entry of the survey.
    roles: Vec<Role>,
    /// By directory, each with whether all of its files lie outside the scope.
    pub charts: BTreeMap<PathBuf, (Arc<Boundary>, bool)>,
}

impl Inventory {
    pub fn of(targets: &[Target], files: &Files, options: Options) -> Self {
        let survey = Survey::of(targets, files, options);
        let kustomizations = Kustomizations::around(&survey, files, options);
        // Large files lie side by side, so a thread that took a run of them would finish long after the rest.
        let entries = survey.entries.par_iter().with_max_len(1);
        let mut roles: Vec<_> =
            entries.map(|entry| role::of(entry, &kustomizations, files, options)).collect();
        mark_patches(&survey.entries, &mut roles, files);
        adopt_unparsed(&survey.entries, &mut roles);

        let built = survey.entries.par_iter().zip(&roles).filter(|(_, role)| matches!(role, Role::Built));
        let owned: Vec<_> =
            built.filter_map(|(entry, _)| Some((chart::owner(entry, files)?, entry))).collect();
        let mut charts = BTreeMap::new();
        for (chart, entry) in owned {
            charts.entry(chart).or_insert((entry.boundary.clone(), true)).1 &= entry.is_outside;
        }
        Self { survey, kustomizations, roles, charts }
    }

    pub fn files(&self) -> impl Iterator<Item = (&Entry, &Role)> {
        self.survey.entries.iter().zip(&self.roles)
    }

    pub fn manifests(&self) -> impl Iterator<Item = (&Entry, &Manifest)> {
        self.files().filter_map(|(entry, role)| match role {
            Role::Manifest(manifest) => Some((entry, manifest)),
            _ => None,
        })
    }
}

/// Marks an object as a fragment if both its file's location and its content suggest a patch.
fn mark_patches(entries: &[Entry], roles: &mut [Role], files: &Files) {
    let suspects = entries.iter().zip(roles).filter_map(|(entry, role)| match role {
        Role::Manifest(manifest) if manifest.lies_like_a_patch => Some((entry, manifest)),
        _ => None,
    });
    let suspects: Vec<_> = suspects.collect();
    if suspects.is_empty() {
        return;
    }
    let all: Vec<_> = entries.par_iter().filter_map(|entry| role::contents_of(entry, files).ok()).collect();
    let namesakes = Namesakes::among(all.iter().flat_map(|contents| &contents.objects));
    for (entry, manifest) in suspects {
        for object in manifest.objects.iter_mut().filter(|object| could_be_a_patch(object, entry, &namesakes))
        {
            *object = object.clone().into_fragment();
            let reason = "it may be a patch that no kustomization lists, so missing fields are not reported";
            manifest.is_partial_because.get_or_insert(reason);
        }
    }
}

/// Treats a file that doesn't parse as a manifest if it lies beside one, since `kubectl apply -f DIR` stops
/// at it.
fn adopt_unparsed(entries: &[Entry], roles: &mut [Role]) {
    let manifests = entries.iter().zip(&*roles).filter(|(_, role)| matches!(role, Role::Manifest(_)));
    let directories: HashSet<_> = manifests.map(|(entry, _)| entry.path.parent()).collect();
    for (entry, role) in entries.iter().zip(roles) {
        if let Role::Unparsed(flaws) = role
            && directories.contains(&entry.path.parent())
        {
            *role = Role::Manifest(Manifest { flaws: std::mem::take(flaws), ..Manifest::default() });
        }
    }
}
