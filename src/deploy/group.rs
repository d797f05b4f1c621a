//! Which files and roots are applied together.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use super::options::Options;
use crate::config::ClusterConfig;
use crate::discover::names::{KUSTOMIZATION_FILES, is_candidate};
use crate::discover::{Entry, FoundBy};
use crate::kube::resources::with_default_namespace;
use crate::manifest::{Bundle, BundleKind, Home, Object, Standing, Tool};
use crate::source::Source;
use crate::vfs::Workdir;

/// The objects of one file, root or chart.
pub struct Part {
    /// The file, the root's kustomization, or `Chart.yaml`.
    pub path: PathBuf,
    /// The name of the bundle that it makes on its own.
    pub name: String,
    pub kind: BundleKind,
    pub home: Option<Home>,
    pub sources: Vec<Arc<Source>>,
    pub found: FoundBy,
    pub objects: Vec<Object>,
    pub documents: Option<Vec<Object>>,
    pub deployed_by: Option<Object>,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// The config's clusters that it is for, if not all that cover its path.
    pub clusters: Option<Vec<usize>>,
    pub inferred_clusters: BTreeSet<String>,
    pub lineages: BTreeSet<PathBuf>,
    pub local_entry_points: BTreeSet<PathBuf>,
    pub standing: Standing,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Group {
    Configured(usize),
    Together,
    NamedFiles,
    Directory(String),
    Alone(usize),
}

impl Part {
    pub fn loose(entry: &Entry, objects: Vec<Object>, workdir: &Workdir) -> Self {
        let name = match &entry.found {
            FoundBy::Stream(contents) => contents.source.name(),
            _ => workdir.show(entry.path.parent().unwrap_or(&entry.path)),
        };
        let (path, found) = (entry.path.clone(), entry.found.clone());
        Self {
            path,
            name,
            kind: BundleKind::Loose,
            home: matches!(found, FoundBy::Stream(_))
                .then(|| Home { path: None, label: Some("-".to_owned()) }),
            sources: objects.first().map(|object| object.source().clone()).into_iter().collect(),
            found,
            objects,
            documents: None,
            deployed_by: None,
            namespace: None,
            clusters: None,
            inferred_clusters: BTreeSet::new(),
            lineages: BTreeSet::new(),
            local_entry_points: BTreeSet::new(),
            standing: Standing::Checked,
        }
    }

    fn is_stream(&self) -> bool {
        matches!(self.found, FoundBy::Stream(_))
    }

    /// The clusters of the config that it goes to. `inferred` are the names of all the inferred clusters.
    fn covering_clusters(&self, inferred: &BTreeSet<String>, options: Options) -> Vec<usize> {
        let config = options.config();
        let is_listed_by = |cluster: &ClusterConfig, path: &Path| {
            !self.is_stream() && !cluster.paths.is_empty() && cluster.paths.covers(&config.relative(path))
        };
        let is_listed = config.settings.clusters.iter().any(|cluster| is_listed_by(cluster, &self.path));
        let goes_to = |cluster: &ClusterConfig| {
            let is_among =
                |names: &BTreeSet<String>| cluster.name.as_ref().is_some_and(|it| names.contains(it));
            if cluster.paths.is_empty() {
                self.inferred_clusters.is_empty() || !is_among(inferred) || is_among(&self.inferred_clusters)
            } else if is_listed {
                is_listed_by(cluster, &self.path)
            } else {
                // A pattern such as `clusters/prod/**` covers the files of that folder, and not the folder.
                let file_of = |it: &PathBuf| {
                    if is_candidate(it) { it.clone() } else { it.join(KUSTOMIZATION_FILES[0]) }
                };
                let mut entry_points = self.local_entry_points.iter().map(file_of);
                is_among(&self.inferred_clusters) || entry_points.any(|it| is_listed_by(cluster, &it))
            }
        };
        (0..).zip(&config.settings.clusters).filter(|(_, it)| goes_to(it)).map(|(index, _)| index).collect()
    }

    fn group(&self, position: usize, options: Options) -> Group {
        let relative = options.config().relative(&self.path);
        let configured =
            options.config().settings.bundles.iter().position(|bundle| bundle.paths.covers(&relative));
        match (configured, &self.found) {
            (Some(index), _) if !self.is_stream() => Group::Configured(index),
            _ if self.kind != BundleKind::Loose => Group::Alone(position),
            _ if options.together => Group::Together,
            (_, FoundBy::Stream(_)) => Group::Alone(position),
            (_, FoundBy::Name) => Group::NamedFiles,
            (_, FoundBy::Walk) => Group::Directory(self.name.clone()),
        }
    }
}

pub fn into_bundles(parts: Vec<Part>, options: Options) -> Vec<Bundle> {
    let mut groups: Vec<(_, Vec<Part>)> = Vec::new();
    let mut positions = HashMap::default();
    let inferred = parts.iter().flat_map(|part| &part.inferred_clusters).cloned().collect();
    for (position, part) in parts.into_iter().enumerate() {
        // Files for different clusters never meet, even in one directory.
        let key = (
            part.group(position, options),
            part.clusters.clone().unwrap_or_else(|| part.covering_clusters(&inferred, options)),
            part.standing,
        );
        let slot = *positions.entry(key.clone()).or_insert(groups.len());
        if slot == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[slot].1.push(part);
    }
    let bundles = groups.into_iter().map(|((group, clusters, _), parts)| {
        let mut bundle = bundle(&group, parts, options);
        bundle.clusters = clusters;
        bundle
    });
    bundles.collect()
}

fn bundle(group: &Group, mut parts: Vec<Part>, options: Options) -> Bundle {
    let mut name = parts[0].name.clone();
    let mut tool = (*group == Group::Together).then_some(Tool::Kubectl);
    let mut namespace = options.namespace;
    let mut home = parts[0].home.clone().filter(|_| parts.len() == 1);
    if let Group::Configured(index) = group {
        let configured = &options.config().settings.bundles[*index];
        parts.sort_by_key(|part| configured.paths.position(&options.config().relative(&part.path)));
        name.clone_from(&configured.name);
        home = Some(Home { path: None, label: Some(name.clone()) });
        tool = configured.applied_by.map(|tool| tool.0);
        namespace = configured.namespace.as_deref().or(namespace);
    } else if parts.iter().any(|part| part.name != name) {
        name = "the named paths".to_owned();
    }
    let alone = parts.first().filter(|_| parts.len() == 1);
    let (kind, deployed_by) =
        alone.map_or((BundleKind::Loose, None), |part| (part.kind, part.deployed_by.clone()));
    let (standing, inferred_clusters) =
        (parts[0].standing, parts.iter().flat_map(|it| it.inferred_clusters.clone()).collect());
    let placed = |part: &Part, objects: &[Object]| {
        let place = |it: &Object| with_default_namespace(it.clone(), part.namespace.as_deref().or(namespace));
        objects.iter().map(place).collect::<Vec<_>>()
    };
    let mut bundle =
        Bundle::new(name, kind, parts.iter().flat_map(|part| placed(part, &part.objects)).collect());
    bundle.documents = alone.and_then(|part| Some(placed(part, part.documents.as_ref()?)));
    bundle.lineages = parts.iter().flat_map(|part| part.lineages.clone()).collect();
    (bundle.home, bundle.sources) = (home, parts.into_iter().flat_map(|part| part.sources).collect());
    (bundle.tool, bundle.deployed_by) = (tool, deployed_by);
    (bundle.standing, bundle.inferred_clusters) = (standing, inferred_clusters);
    bundle
}
