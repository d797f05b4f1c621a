//! What is built as one: a Kustomize root, a chart with one set of values, or a deployed folder.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::group::Part;
use super::helm::Release;
use super::kustomize::{Graph, Root};
use super::render::Failure;
use super::survey::{Boundary, FoundBy};
use super::{Broken, Cause, Files, Input, Options, Target};
use crate::finding::UncheckedCode;
use crate::manifest::{BundleKind, Flaw, Home, Object};
use crate::source::Location;

/// What every build works with.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub files: &'a Files<'a>,
    pub graph: &'a Graph,
    pub options: Options<'a>,
}

pub struct Unit {
    pub directory: PathBuf,
    /// Sets it apart from other units of the same directory.
    pub variant: Option<String>,
    pub boundary: Arc<Boundary>,
    pub deployed_by: Option<Object>,
    pub has_changed_deployer: bool,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// The config's clusters that it is for, if not all that cover its path.
    pub clusters: Option<Vec<usize>>,
    pub recipe: Recipe,
}

pub enum Recipe {
    Root(Root),
    Chart(Release),
}

pub struct Built {
    pub kind: BundleKind,
    pub objects: Vec<Object>,
    /// The kustomization, or `Chart.yaml`.
    pub anchor: PathBuf,
    /// The manifests, patches and templates that went into it.
    pub files: Vec<PathBuf>,
    pub flaws: Vec<Flaw>,
    /// Whether it is known to be as it was at `--base`.
    pub is_unchanged: bool,
    /// Why it wasn't rendered, and where to say so.
    pub failure: Option<(Failure, Option<Location>)>,
}

impl Unit {
    pub fn new(directory: PathBuf, boundary: Arc<Boundary>, recipe: Recipe) -> Self {
        Self {
            directory,
            variant: None,
            boundary,
            deployed_by: None,
            has_changed_deployer: false,
            namespace: None,
            clusters: None,
            recipe,
        }
    }

    /// Whether only new findings are wanted, and neither `inputs` nor its deployer has changed.
    pub fn is_unchanged(&self, inputs: &[PathBuf], site: Site) -> bool {
        let revision = site.options.unchanged_since.filter(|_| {
            !self.has_changed_deployer && inputs.iter().all(|path| site.files.edit_of(path).is_none())
        });
        revision.is_some_and(|revision| inputs.iter().all(|path| revision.is_as_it_was(path)))
    }

    pub fn build_all(units: Vec<Self>, site: Site) -> Vec<(Self, Built)> {
        let built = site.options.renderer.each(&units, |unit| match &unit.recipe {
            Recipe::Root(root) => root.build(unit, site),
            Recipe::Chart(release) => release.build(unit, site),
        });
        units.into_iter().zip(built).collect()
    }

    /// Records what became of it, and gives its objects.
    pub fn settle(self, built: Built, targets: &[Target], files: &Files, input: &mut Input) -> Part {
        let directory = files.workdir().show(&self.directory);
        let name =
            self.variant.as_ref().map_or(directory.clone(), |variant| format!("{directory} ({variant})"));
        let home =
            Home { path: Some(files.workdir().relative(&self.directory)), label: self.variant.clone() };
        let read = |file: &PathBuf| {
            if built.kind == BundleKind::Helm {
                files.source(file)
            } else {
                files.read(file).map(|contents| contents.source.clone())
            }
        };
        let sources = built.files.iter().flat_map(read).collect();
        let mut was_checked = true;
        let is_deferred = matches!(built.failure, Some((Failure::Deferred, _)));
        match built.failure {
            Some((Failure::Unchecked(code, reason), _)) => {
                was_checked = !built.objects.is_empty();
                let reason =
                    self.variant.as_ref().map_or(reason.clone(), |variant| format!("({variant}) {reason}"));
                input.skip(code, directory, reason);
            }
            // A syntax finding says the same, and better.
            Some((Failure::Broken(_), _)) if !built.flaws.is_empty() => {}
            // So does a `duplicate-key` finding.
            Some((Failure::Broken(message), _))
                if message.contains("already defined")
                    && built.objects.iter().any(|object| object.repeated_keys().next().is_some()) =>
            {
                input.skip(UncheckedCode::Broken, directory, "it doesn't build, as a key is repeated");
            }
            Some((Failure::Broken(message), Some(location))) => {
                let is_named =
                    targets.iter().any(|target| [&*self.directory, &*built.anchor].contains(&target.path()));
                let cause =
                    self.deployed_by.clone().map(Cause::Deployed).or(is_named.then_some(Cause::Named));
                input.skip(UncheckedCode::Broken, directory, "it doesn't build");
                input.broken.push(Broken {
                    name: name.clone(),
                    home: home.clone(),
                    message,
                    location,
                    cause,
                });
            }
            Some((Failure::Broken(message), None)) => {
                input.skip(UncheckedCode::Unreadable, directory, message)
            }
            Some((Failure::Deferred, _)) => input.skip(
                UncheckedCode::Unchanged,
                directory,
                "it is unchanged, and only new findings are wanted",
            ),
            None => {}
        }
        let new_files: BTreeSet<_> = built
            .files
            .iter()
            .filter(|file| !input.files.contains(*file))
            .map(|file| files.workdir().relative(file))
            .collect();
        let is_new = |flaw: &Flaw| new_files.contains(&flaw.location.source.path);
        if was_checked || !built.flaws.is_empty() {
            input.flaws.extend(built.flaws.into_iter().filter(is_new));
            input.files.extend(built.files);
        }
        Part {
            path: built.anchor,
            name,
            kind: built.kind,
            home: Some(home),
            sources,
            found: FoundBy::Walk,
            objects: built.objects,
            deployed_by: self.deployed_by,
            namespace: self.namespace,
            clusters: self.clusters,
            is_deferred,
        }
    }
}
