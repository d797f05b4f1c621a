//! The graph itself: each deployment with what became of it, and the objects that came out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::mistake::Mistake;
use crate::discover::Scope;
use crate::finding::{Unchecked, UncheckedCode};
use crate::manifest::{Bundle, Contents, Flaw, Home, Object};
use crate::render::effect::Effect;
use crate::render::{Keys, Release};
use crate::source::{Location, Source};
use crate::text;
use crate::vfs::Boundary;

/// Its paths are absolute.
#[derive(Clone, Default)]
pub struct Graph {
    pub deployments: Vec<Deployment>,
    /// The objects of the deployments, and of the loose files.
    pub bundles: Vec<Bundle>,
    pub flaws: Vec<Flaw>,
    /// The files that were skipped, or checked only in part.
    pub skipped: Vec<Unchecked>,
    /// The files that were taken for templates.
    pub templates: BTreeSet<PathBuf>,
    /// Every file of the scope that went into a bundle or a flaw.
    pub files: BTreeSet<PathBuf>,
    /// The files that serve only as facts, as they lie outside the scope.
    pub outside_files: BTreeSet<PathBuf>,
    /// The files that nothing deploys: the kustomization beside them doesn't list them, or they are archived.
    pub unlisted: BTreeSet<PathBuf>,
    /// The values that charts were given, whose secrets may turn up anywhere in their output.
    pub values: Vec<Arc<Source>>,
    /// The values files of the scope, even those that no render took.
    pub values_files: Vec<Arc<Contents>>,
    /// The charts and releases that Helmfile installs, and that a new cluster may so have already.
    pub preinstalled: Arc<BTreeSet<String>>,
    pub idle_entries: Vec<IdleEntry>,
    /// One release of each chart of the scope, by its directory.
    pub charts: BTreeMap<PathBuf, OwnChart>,
    pub scope: Scope,
    /// Those of the config's clusters, by position.
    pub cluster_names: Vec<Option<String>>,
}

/// A chart whose options can be tried.
#[derive(Clone)]
pub struct OwnChart {
    /// The release on top of which options are set.
    pub release: Arc<Release>,
    pub boundary: Arc<Boundary>,
    pub name: String,
    pub home: Home,
    pub clusters: Vec<usize>,
    /// Whether that release renders.
    pub renders: bool,
    /// Whether a deployer gives it values, so that an option may never be used.
    pub is_deployed: bool,
    pub is_named: bool,
    pub named_files: Vec<PathBuf>,
}

/// A patch, an image or a replacement that matches nothing, or the wrong thing, in every root that uses it.
#[derive(Clone)]
pub struct IdleEntry {
    pub effect: Arc<Effect>,
    /// Whether there is an old version, and this entry was not idle in it.
    pub is_new: bool,
}

/// A root, a chart with one set of values, a deployed folder or what a set generates: what is applied together.
#[derive(Clone)]
pub struct Deployment {
    /// Its bundle has the same name.
    pub name: String,
    /// Its directory, and what sets it apart from the others there.
    pub home: Home,
    /// The Flux or Argo CD object that deploys it.
    pub deployer: Option<Object>,
    /// The files and folders that its objects depend on.
    pub inputs: Vec<PathBuf>,
    /// The kustomization or `Chart.yaml`. What is not in the input has none.
    pub anchor: Option<PathBuf>,
    pub state: State,
    /// Whether it is a release that gets values which we haven't seen.
    pub lacks_values: bool,
    /// Whether it is a chart with the values file of one environment, which we paired by the file's name
    /// alone.
    pub is_of_an_environment: bool,
    pub mistakes: Vec<Mistake>,
    pub keys: Keys,
    /// What came of the patches, images and replacements of its kustomizations.
    pub effects: Vec<Arc<Effect>>,
    /// Whether it has nothing to do with the scope, or with the cluster that was asked for.
    pub is_outside: bool,
}

#[derive(Clone)]
pub enum State {
    Rendered,
    /// We can't render it, although it may be correct.
    Waiting(Need),
    Failed(Failure),
}

#[derive(Clone)]
pub struct Need {
    pub code: UncheckedCode,
    /// Whether `kubehazard fetch` would supply what is missing.
    pub is_fetchable: bool,
    pub reason: String,
    /// The error with which a chart refused its values, if it may get more than those we know.
    pub refusal: Option<(String, Location)>,
}

#[derive(Clone)]
pub struct Failure {
    pub message: String,
    /// `None` if a mistake, or a `syntax` or `duplicate-key` finding, shows the cause.
    pub location: Option<Location>,
    pub blame: Blame,
}

/// How sure it is that someone will meet a failure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blame {
    /// It lies in a hidden folder that nothing deploys.
    Archived,
    /// The repository has entry points, and none reaches it. Or it is a scaffold, made to be copied.
    Unreached,
    Unknown,
    /// It built in the old version, or is new since.
    Changed,
    /// It is named on the command line, or has a deployer.
    Wanted,
}

impl Graph {
    /// Whether anything at or under `path` was checked.
    pub fn covers(&self, path: &Path) -> bool {
        self.files.range(path.to_owned()..).next().is_some_and(|file| file.starts_with(path))
    }

    /// The clusters that `bundle` goes to: those of the config, or else the inferred ones, or else one unknown.
    pub fn clusters_of<'a>(&'a self, bundle: &'a Bundle) -> Vec<Option<&'a str>> {
        let named =
            bundle.clusters.iter().filter_map(|position| self.cluster_names.get(*position)?.as_deref());
        let mut names: Vec<_> = named.map(Some).collect();
        if names.is_empty() {
            names.extend(bundle.inferred_clusters.iter().map(|name| Some(name.as_str())));
        }
        if names.is_empty() { vec![None] } else { names }
    }

    pub fn has_loaded(&self, file: &Path) -> bool {
        self.files.contains(file) || self.outside_files.contains(file)
    }

    /// The deployments that have to do with the scope.
    pub fn inside(&self) -> impl Iterator<Item = &Deployment> {
        self.deployments.iter().filter(|deployment| !deployment.is_outside)
    }

    /// All in the scope that was not checked whole.
    pub fn unchecked(&self) -> impl Iterator<Item = Unchecked> {
        self.skipped.iter().cloned().chain(self.inside().filter_map(Deployment::unchecked))
    }

    pub(super) fn skip(&mut self, code: UncheckedCode, file: String, reason: impl Into<String>) {
        self.skipped.push(Unchecked { code, file, reason: reason.into() });
    }
}

impl Failure {
    /// Its message without folders and line numbers, which a rename or an unrelated edit would change.
    pub fn cause(&self) -> String {
        static PLACE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"executing "[^"]*"|[^\s'"(]*\.(?:ya?ml|tpl|txt):\d+|[^\s'"(]*/|:\d+|line \d+"#)
                .expect("the pattern is valid")
        });
        PLACE.replace_all(&self.message, "").into_owned()
    }
}

impl Deployment {
    fn unchecked(&self) -> Option<Unchecked> {
        let (code, reason) = match (&self.state, &self.home.label) {
            (State::Rendered, _) => return None,
            (State::Failed(_), _) => (UncheckedCode::Broken, "it doesn't build".to_owned()),
            (State::Waiting(need), Some(variant))
                if self.anchor.is_some() && need.code != UncheckedCode::NeedsNetwork =>
            {
                (need.code, format!("({variant}) {}", need.reason))
            }
            (State::Waiting(need), _) => (need.code, need.reason.clone()),
        };
        let file = text::of_path(self.home.path.as_ref()?);
        Some(Unchecked { code, file, reason })
    }
}
