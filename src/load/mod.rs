//! From paths to bundles: walk, classify, follow kustomizations, and pair old with new.

mod boundary;
mod classify;
mod expectation;
mod files;
mod git;
mod gitops;
mod group;
mod helm;
mod history;
mod input;
mod kustomize;
mod live;
mod options;
mod plan;
mod removals;
mod render;
mod survey;
mod unit;
mod walk;

use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;

pub use boundary::Boundary;
pub use files::{Edited, Files, Reading};
pub use git::{Repository, Revision};
pub use helm::Values;
pub use history::{History, Old};
pub use input::{Broken, Cause, Input};
pub use kustomize::is_kustomization;
pub use options::{Options, Target};
pub use removals::Survivals;
pub use render::Renderer;

use self::classify::Role;
use self::group::Part;
use self::survey::{Entry, Survey};
use self::unit::Site;
use crate::finding::UncheckedCode;

pub fn has_kustomization(directory: &Path, files: &Files) -> bool {
    kustomize::file_in(directory, files).is_some()
}

pub fn load(targets: &[Target], files: &Files, options: Options) -> Input {
    let mut input = Input::default();
    let survey = Survey::of(targets, files, options, &mut input);
    let graph = kustomize::Graph::around(&survey, files);
    // Large files lie side by side, so a thread that took a run of them would finish long after the rest.
    let roles: Vec<_> = survey
        .entries
        .par_iter()
        .with_max_len(1)
        .map(|entry| classify::role(entry, &graph, files, options))
        .collect();

    let loose = loose_parts(&survey.entries, roles, files, &mut input);
    let parts = plan::build_all(loose, targets, &survey, Site { files, graph: &graph, options }, &mut input);
    for component in graph
        .components_in(&survey)
        .filter(|component| !input.files.contains(&component.file))
        .collect::<Vec<_>>()
    {
        input.skip(
            UncheckedCode::Component,
            files.workdir().show(&component.directory),
            "it is a component that no root in the input uses",
        );
    }
    input.bundles = group::into_bundles(parts, options);
    input
}

fn loose_parts(entries: &[Entry], roles: Vec<Role>, files: &Files, input: &mut Input) -> Vec<Part> {
    let manifests = entries.iter().zip(&roles).filter(|(_, role)| matches!(role, Role::Manifest { .. }));
    let manifest_directories: HashSet<_> = manifests.map(|(entry, _)| entry.path.parent()).collect();
    let mut checked = Vec::new();
    let mut parts = Vec::new();
    for (entry, role) in entries.iter().zip(roles) {
        let name = || entry.name(files.workdir());
        let beside_manifests = || manifest_directories.contains(&entry.path.parent());
        match role {
            Role::Manifest { objects, .. } if expectation::is_computed(entry, &objects) => {
                input.skip(UncheckedCode::Template, name(), "it holds expressions for a test to work out");
            }
            Role::Manifest { mut objects, flaws } => {
                if expectation::mark(entry, &mut objects, files) {
                    let reason = "it is what a test expects, so nothing is concluded from what it lacks";
                    input.skip(UncheckedCode::Fragment, name(), reason);
                } else if objects.iter().any(|object| object.is_fragment()) {
                    let reason = "no kustomization lists it, so nothing is concluded from what it lacks";
                    input.skip(UncheckedCode::Fragment, name(), reason);
                }
                checked.push(entry.path.clone());
                input.flaws.extend(flaws);
                parts.push(Part::loose(entry, objects, files.workdir()));
            }
            // `kubectl apply -f DIR` would stop at it, whatever it was meant to be.
            Role::Unparsed(flaws) if beside_manifests() => {
                checked.push(entry.path.clone());
                input.flaws.extend(flaws);
            }
            Role::Unparsed(_) => {
                input.skip(
                    UncheckedCode::NotKubernetes,
                    name(),
                    "it doesn't parse, and shows no sign of being a manifest",
                );
            }
            Role::Skipped(code, reason) => input.skip(code, name(), reason),
            Role::Built => {}
        }
    }
    input.files.append(&mut checked.into_iter().collect());
    parts
}
