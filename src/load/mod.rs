//! From paths to bundles: walk, classify, follow kustomizations, and pair old with new.

mod classify;
mod files;
mod git;
mod group;
mod history;
mod kustomize;
mod survey;
mod walk;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

pub use files::Files;
pub use git::Repository;
pub use history::{History, Old};

use self::classify::Role;
use self::group::Part;
use self::survey::{Entry, Survey};
use crate::config::Config;
use crate::finding::{Unchecked, UncheckedCode};
use crate::manifest::{Bundle, Contents, Flaw};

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
}

#[derive(Default)]
pub struct Input {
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
    pub fn plain(config: &'a Config) -> Self {
        Self { config, namespace: None, together: false, only: None, reserved: &[] }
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

pub fn load(targets: &[Target], files: &Files, options: Options) -> Input {
    let mut input = Input::default();
    let survey = Survey::of(targets, files, options, &mut input);
    let graph = kustomize::Graph::around(&survey, files);
    let roles: Vec<_> = survey.entries.par_iter().map(|entry| classify::role(entry, &graph, files)).collect();

    let mut parts = loose_parts(&survey.entries, roles, files, &mut input);
    parts.extend(kustomize::parts(&graph, &survey, files, &mut input));
    input.bundles = group::into_bundles(parts, files.workdir(), options);
    input
}

fn loose_parts(entries: &[Entry], roles: Vec<Role>, files: &Files, input: &mut Input) -> Vec<Part> {
    let has_manifests = |(entry, role): (&'_ Entry, &Role)| {
        matches!(role, Role::Manifest { .. }).then(|| entry.path.parent().map(Path::to_owned))
    };
    let manifest_directories: BTreeSet<_> = entries.iter().zip(&roles).filter_map(has_manifests).collect();
    let mut parts = Vec::new();
    for (entry, role) in entries.iter().zip(roles) {
        let name = || entry.name(files.workdir());
        let beside_manifests = || manifest_directories.contains(&entry.path.parent().map(Path::to_owned));
        match role {
            Role::Manifest { objects, flaws } => {
                if objects.iter().any(|object| object.is_fragment()) {
                    let reason = "no kustomization lists it, so nothing is concluded from what it lacks";
                    input.skip(UncheckedCode::Fragment, name(), reason);
                }
                input.files.insert(entry.path.clone());
                input.flaws.extend(flaws);
                parts.push(Part::loose(entry, objects));
            }
            // `kubectl apply -f DIR` would stop at it, whatever it was meant to be.
            Role::Unparsed(flaws) if beside_manifests() => {
                input.files.insert(entry.path.clone());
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
            Role::OfKustomization => {}
        }
    }
    parts
}
