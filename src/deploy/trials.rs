//! The repository's own charts whose options are to be tried, and each trial as a deployment.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value as Json;

use super::graph::{Blame, Deployment, Failure, Graph, OwnChart, State};
use crate::discover::names::CHART_FILE;
use crate::manifest::{Bundle, BundleKind, Home, Object, Standing};
use crate::render::{Release, TrialResult, Wanted};
use crate::vfs::Files;

/// The other version of the files, and the paths in which the two differ.
pub type OtherVersion<'a> = (&'a Files<'a>, &'a BTreeSet<PathBuf>);

impl OwnChart {
    /// Which options to try. `None` if the chart is neither named on the command line nor changed.
    pub fn wanted(&self, files: &Files, other: Option<OtherVersion>) -> Option<Wanted> {
        if self.is_named {
            return Some(Wanted::All);
        }
        let directory = &self.release.directory;
        let changed = other.into_iter().flat_map(|(_, differing)| differing).chain(&self.named_files);
        let changed: BTreeSet<_> = changed.filter_map(|file| file.strip_prefix(directory).ok()).collect();
        let defaults = |files: &Files| {
            let contents = files.read(&directory.join("values.yaml")).ok()?;
            contents.documents.first()?.root().deserialize::<Json>()
        };
        let mut values = Vec::new();
        if changed.contains(Path::new("values.yaml")) {
            let [own, others] =
                [Some(files), other.map(|(it, _)| it)].map(|it| it.and_then(defaults).unwrap_or_default());
            add_differences(&own, &others, &mut Vec::new(), &mut values);
        }
        let templates = changed.into_iter().filter(|file| file.starts_with("templates"));
        let templates: BTreeSet<_> = templates.map(Path::to_owned).collect();
        (!templates.is_empty() || !values.is_empty()).then_some(Wanted::Touched { files: templates, values })
    }

    /// The changed subcharts, each as a chart of its own with its default values.
    pub fn touched_subcharts(&self, files: &Files, other: Option<OtherVersion>) -> Vec<Self> {
        let below = self.release.directory.join("charts");
        let changed = other.into_iter().flat_map(|(_, differing)| differing).chain(&self.named_files);
        let folders: BTreeSet<_> = changed
            .filter_map(|file| Some(below.join(file.strip_prefix(&below).ok()?.iter().next()?)))
            .collect();
        let subchart = |directory: PathBuf| Self {
            name: files.workdir().show(&directory),
            home: Home { path: Some(files.workdir().relative(&directory)), label: None },
            release: Arc::new(Release { directory, version: self.release.version, ..Release::default() }),
            is_named: false,
            ..self.clone()
        };
        folders.into_iter().filter(|it| files.is_file(&it.join(CHART_FILE))).map(subchart).collect()
    }

    /// The same for all its trials, so that a finding keeps its identity when its flags change.
    fn home(&self) -> Home {
        Home { label: Some("options".to_owned()), ..self.home.clone() }
    }

    pub fn deployment(&self, name: String) -> Deployment {
        Deployment {
            lacks_values: false,
            is_of_an_environment: false,
            name,
            home: self.home(),
            deployer: None,
            inputs: Vec::new(),
            anchor: None,
            state: State::Rendered,
            mistakes: Vec::new(),
            keys: Vec::new(),
            effects: Vec::new(),
            is_outside: false,
        }
    }

    /// A graph with one bundle for each trial. Trials don't see each other's objects, only the `crds`.
    pub fn graph_of<'t>(
        &self,
        trials: impl Iterator<Item = (String, &'t TrialResult<'t>)>,
        crds: &Arc<[Object]>,
    ) -> Graph {
        let bundle = |name, objects, standing| {
            let mut bundle = Bundle::new(name, BundleKind::Helm, objects);
            (bundle.home, bundle.standing) = (Some(self.home()), standing);
            bundle.clusters.clone_from(&self.clusters);
            bundle
        };
        let mut graph = Graph::default();
        graph.bundles.push(bundle(String::new(), crds.to_vec(), Standing::Outside));
        for (name, tried) in trials {
            let failed =
                |(message, location)| Failure { message, location: Some(location), blame: Blame::Wanted };
            graph.deployments.push(Deployment {
                state: tried.failure.clone().map(failed).map_or(State::Rendered, State::Failed),
                keys: tried.keys.clone(),
                ..self.deployment(name.clone())
            });
            graph.bundles.push(bundle(name, tried.objects.clone(), Standing::Unlisted));
        }
        graph
    }
}

/// Collects the paths of the defaults that are added, removed or may switch a branch. Another tag or number
/// switches none.
fn add_differences(one: &Json, other: &Json, path: &mut Vec<String>, all: &mut Vec<Vec<String>>) {
    match (one, other) {
        (Json::Object(ones), Json::Object(others)) => {
            for key in ones.keys().chain(others.keys().filter(|key| !ones.contains_key(*key))) {
                path.push(key.clone());
                match ones.get(key).zip(others.get(key)) {
                    Some((one, other)) => add_differences(one, other, path, all),
                    None => all.push(path.clone()),
                }
                path.pop();
            }
        }
        (Json::String(one), Json::String(other)) if one.is_empty() == other.is_empty() => {}
        (Json::Number(_), Json::Number(_)) => {}
        _ => all.extend((one != other).then(|| path.clone())),
    }
}
