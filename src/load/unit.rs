//! What is built as one: a Kustomize root, a chart with one set of values, or a deployed folder.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::group::Part;
use super::helm::Release;
use super::kustomize::{Graph, Root};
use super::render::Failure;
use super::survey::FoundBy;
use super::{Boundary, Broken, Cause, Files, Input, Options, Target};
use crate::finding::UncheckedCode;
use crate::manifest::{BundleKind, Flaw, Home, Object};
use crate::secrets::RenderInputs;
use crate::source::{Location, Source};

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
    /// The values of its charts. After a failure, also all else that the message may quote.
    pub given: RenderInputs,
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
        let Some(revision) = site.options.unchanged_since else { return false };
        !self.has_changed_deployer
            && inputs.iter().all(|path| site.files.edit_of(path).is_none() && revision.is_as_it_was(path))
    }

    pub fn build_all(units: Vec<Self>, site: Site) -> Vec<(Self, Built)> {
        let built = site.options.renderer.each(&units, |unit| match &unit.recipe {
            Recipe::Root(root) => root.build(unit, site),
            Recipe::Chart(release) => release.build(unit, site),
        });
        units.into_iter().zip(built).collect()
    }

    /// Records what became of it, and gives its objects.
    pub fn settle(self, mut built: Built, targets: &[Target], files: &Files, input: &mut Input) -> Part {
        if self.deployed_by.is_none() && built.gives_chart_templates() {
            let reason = "it builds a chart's templates, which nothing here renders".to_owned();
            built.failure = Some((Failure::Unchecked(UncheckedCode::Template, reason), None));
            built.objects.clear();
        }
        if let Some((Failure::Broken(message) | Failure::Unchecked(_, message), _)) = &mut built.failure
            && !built.given.others.is_empty()
        {
            *message = built.given.masked(message);
        }
        input.values.append(&mut built.given.values);
        self.record_failure(&built, targets, files, input);
        built.record_files(files, input);
        Part {
            name: self.name(files),
            home: Some(self.home(files)),
            sources: built.sources(files),
            is_deferred: matches!(built.failure, Some((Failure::Deferred, _))),
            path: built.anchor,
            kind: built.kind,
            found: FoundBy::Walk,
            objects: built.objects,
            deployed_by: self.deployed_by,
            namespace: self.namespace,
            clusters: self.clusters,
        }
    }

    fn name(&self, files: &Files) -> String {
        let directory = files.workdir().show(&self.directory);
        match &self.variant {
            Some(variant) => format!("{directory} ({variant})"),
            None => directory,
        }
    }

    fn home(&self, files: &Files) -> Home {
        Home { path: Some(files.workdir().relative(&self.directory)), label: self.variant.clone() }
    }

    fn record_failure(&self, built: &Built, targets: &[Target], files: &Files, input: &mut Input) {
        let Some((failure, location)) = &built.failure else { return };
        let repeats_a_key = || built.objects.iter().any(|object| object.repeated_keys().next().is_some());
        let (code, reason) = match (failure, location) {
            (Failure::Unchecked(code, reason), _) => match &self.variant {
                Some(variant) => (*code, format!("({variant}) {reason}")),
                None => (*code, reason.clone()),
            },
            (Failure::Deferred, _) => {
                (UncheckedCode::Unchanged, "it is unchanged, and only new findings are wanted".to_owned())
            }
            // A syntax finding says the same, and better.
            (Failure::Broken(_), _) if !built.flaws.is_empty() => return,
            // So does a `duplicate-key` finding.
            (Failure::Broken(message), _) if message.contains("already defined") && repeats_a_key() => {
                (UncheckedCode::Broken, "it doesn't build, as a key is repeated".to_owned())
            }
            (Failure::Broken(message), None) => (UncheckedCode::Unreadable, message.clone()),
            (Failure::Broken(message), Some(location)) => {
                let is_named =
                    targets.iter().any(|it| [&*self.directory, &*built.anchor].contains(&it.path()));
                input.broken.push(Broken {
                    name: self.name(files),
                    home: self.home(files),
                    message: message.clone(),
                    location: location.clone(),
                    cause: self.deployed_by.clone().map(Cause::Deployed).or(is_named.then_some(Cause::Named)),
                });
                (UncheckedCode::Broken, "it doesn't build".to_owned())
            }
        };
        input.skip(code, files.workdir().show(&self.directory), reason);
    }
}

impl Built {
    /// Some projects make their chart from a root, with a script that replaces markers in its output.
    fn gives_chart_templates(&self) -> bool {
        let asks_helm =
            |text: &str| text.contains("{{") && [".Release.", ".Values."].iter().any(|it| text.contains(it));
        let is_template = |object: &Object| {
            ["metadata.name", "metadata.namespace"]
                .iter()
                .filter_map(|path| object.at(path).raw())
                .any(asks_helm)
        };
        self.kind == BundleKind::Kustomize && self.objects.iter().any(is_template)
    }

    fn sources(&self, files: &Files) -> Vec<Arc<Source>> {
        let read = |file: &PathBuf| match self.kind {
            BundleKind::Helm => files.source(file),
            _ => files.read(file).map(|contents| contents.source.clone()),
        };
        self.files.iter().flat_map(read).collect()
    }

    /// Counts its files as checked, if they were. One that several units share gives its flaws once.
    fn record_files(&self, files: &Files, input: &mut Input) {
        let is_unchecked = matches!(self.failure, Some((Failure::Unchecked(..), _)));
        if is_unchecked && self.objects.is_empty() && self.flaws.is_empty() {
            return;
        }
        let mut new_files = BTreeSet::new();
        for file in &self.files {
            if input.files.insert(file.clone()) {
                new_files.insert(files.workdir().relative(file));
            }
        }
        let flaws = self.flaws.iter().filter(|flaw| new_files.contains(&flaw.location.source.path));
        input.flaws.extend(flaws.cloned());
    }
}
