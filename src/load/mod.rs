//! From paths to bundles: walk, classify, follow kustomizations, and pair old with new.

mod classify;
mod files;
mod git;
mod gitops;
mod group;
mod helm;
mod history;
mod kustomize;
mod live;
mod plan;
mod removals;
mod render;
mod survey;
mod unit;
mod walk;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

pub use files::{Edited, Files};
pub use git::{Repository, Revision};
pub use history::{History, Old};
pub use kustomize::is_kustomization;
pub use removals::Survivals;
pub use render::Renderer;

use self::classify::Role;
use self::group::Part;
use self::survey::{Entry, Survey};
use self::unit::Site;
use crate::config::Config;
use crate::finding::{Unchecked, UncheckedCode};
use crate::kube::Version;
use crate::manifest::{Bundle, Contents, Flaw, Home, Object};
use crate::source::Location;

/// Something named on the command line.
#[derive(Clone)]
pub enum Target {
    /// A file or a directory, as an absolute path.
    Path(PathBuf),
    /// Standard input or a pipe, already read.
    Stream(Arc<Contents>),
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub config: &'a Config,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
    /// Whether all loose files are one apply.
    pub together: bool,
    /// If given, a walk yields only these files.
    pub only: Option<&'a BTreeSet<PathBuf>>,
    /// Paths that a walk leaves out because they play another part, such as facts.
    pub reserved: &'a [PathBuf],
    pub renderer: &'a Renderer,
    /// For every chart.
    pub values: &'a [PathBuf],
    /// Overrides the clusters' own.
    pub version: Option<Version>,
    /// What snapshots say, by the cluster's position in the config. The config overrides it.
    pub server_versions: &'a [(Option<usize>, Version)],
    /// Whether snapshots are read, headers included, rather than left out.
    pub as_facts: bool,
    /// If given, roots and charts that haven't changed since then aren't rendered.
    pub unchanged_since: Option<&'a Revision>,
    /// Whether there is an old version, against which a chart's random values would look like edits.
    pub compares_versions: bool,
}

/// A root or chart that doesn't build.
#[derive(Clone)]
pub struct Broken {
    pub name: String,
    pub home: Home,
    pub message: String,
    pub location: Location,
    /// Why it matters. With none it may be a dead corner.
    pub cause: Option<Cause>,
}

#[derive(Clone)]
pub enum Cause {
    Named,
    Deployed(Object),
    Changed,
}

#[derive(Clone, Default)]
pub struct Input {
    pub broken: Vec<Broken>,
    pub bundles: Vec<Bundle>,
    pub flaws: Vec<Flaw>,
    pub unchecked: Vec<Unchecked>,
    /// Every file that went into a bundle or a flaw.
    pub files: BTreeSet<PathBuf>,
}

impl Input {
    /// Whether anything at or under `target` was checked.
    pub fn covers(&self, target: &Target) -> bool {
        let path = target.path();
        self.files.range(path.to_owned()..).next().is_some_and(|file| file.starts_with(path))
    }

    fn skip(&mut self, code: UncheckedCode, file: String, reason: impl Into<String>) {
        self.unchecked.push(Unchecked { code, file, reason: reason.into() });
    }
}

impl<'a> Options<'a> {
    pub fn plain(config: &'a Config, renderer: &'a Renderer) -> Self {
        Self {
            config,
            namespace: None,
            together: false,
            only: None,
            reserved: &[],
            renderer,
            values: &[],
            version: None,
            server_versions: &[],
            as_facts: false,
            unchanged_since: None,
            compares_versions: false,
        }
    }

    /// The stated version of the first cluster that `file` goes to.
    fn version_for(&self, file: &Path) -> Option<Version> {
        let relative = self.config.relative(file);
        let clusters = self.config.settings.clusters.iter().enumerate();
        let covering = clusters.filter(|(_, cluster)| cluster.covers(&relative));
        covering.map(|(position, _)| Some(position)).chain([None]).find_map(|at| self.version_of(at))
    }

    /// The stated version of a cluster of the config, or with `None` of wherever the rest goes.
    pub fn version_of(&self, cluster: Option<usize>) -> Option<Version> {
        let configured =
            cluster.and_then(|position| self.config.settings.clusters[position].kubernetes_version);
        let reported = self.server_versions.iter().find(|(position, _)| *position == cluster);
        self.version.or(configured.map(|version| version.0)).or(reported.map(|(_, version)| *version))
    }
}

impl Target {
    pub fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            Self::Stream(_) => None,
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Path(path) => path,
            Self::Stream(contents) => &contents.source.path,
        }
    }
}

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
    let manifest_directories: foldhash::HashSet<_> =
        manifests.map(|(entry, _)| entry.path.parent()).collect();
    let mut checked = Vec::new();
    let mut parts = Vec::new();
    for (entry, role) in entries.iter().zip(roles) {
        let name = || entry.name(files.workdir());
        let beside_manifests = || manifest_directories.contains(&entry.path.parent());
        match role {
            Role::Manifest { objects, flaws } => {
                if objects.iter().any(|object| object.is_fragment()) {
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
