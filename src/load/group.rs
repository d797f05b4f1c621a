//! Which files and roots are applied together.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Options;
use super::survey::{Entry, FoundBy};
use crate::config::Workdir;
use crate::kube::resources::is_namespaced;
use crate::manifest::{Bundle, BundleKind, Object, Tool};

/// The objects of one file, or of one root.
pub struct Part {
    /// The file, or the root's kustomization.
    pub path: PathBuf,
    pub kind: BundleKind,
    pub found: FoundBy,
    pub objects: Vec<Object>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Group {
    Configured(usize),
    Together,
    NamedFiles,
    Directory(PathBuf),
    Alone(usize),
}

impl Part {
    pub fn loose(entry: &Entry, objects: Vec<Object>) -> Self {
        Self { path: entry.path.clone(), kind: BundleKind::Loose, found: entry.found.clone(), objects }
    }

    fn directory(&self) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).to_owned()
    }

    fn name(&self, workdir: &Workdir) -> String {
        match &self.found {
            FoundBy::Stream(contents) => contents.source.name(),
            _ => workdir.show(&self.directory()),
        }
    }

    fn is_stream(&self) -> bool {
        matches!(self.found, FoundBy::Stream(_))
    }

    /// The clusters of the config that it goes to.
    fn clusters(&self, options: Options) -> Vec<usize> {
        let relative = options.config.relative(&self.path);
        let clusters = options.config.settings.clusters.iter().enumerate();
        let covers = |cluster: &crate::config::ClusterConfig| {
            if self.is_stream() { cluster.paths.is_empty() } else { cluster.covers(&relative) }
        };
        clusters.filter(|(_, cluster)| covers(cluster)).map(|(index, _)| index).collect()
    }

    fn group(&self, position: usize, options: Options) -> Group {
        let relative = options.config.relative(&self.path);
        let configured =
            options.config.settings.bundles.iter().position(|bundle| bundle.paths.covers(&relative));
        match (configured, &self.found) {
            (Some(index), _) if !self.is_stream() => Group::Configured(index),
            _ if self.kind != BundleKind::Loose => Group::Alone(position),
            _ if options.together => Group::Together,
            (_, FoundBy::Stream(_)) => Group::Alone(position),
            (_, FoundBy::Name) => Group::NamedFiles,
            (_, FoundBy::Walk) => Group::Directory(self.directory()),
        }
    }
}

pub fn into_bundles(parts: Vec<Part>, workdir: &Workdir, options: Options) -> Vec<Bundle> {
    let mut groups: Vec<(_, Vec<Part>)> = Vec::new();
    let mut positions = HashMap::new();
    for (position, part) in parts.into_iter().enumerate() {
        // Files for different clusters never meet, even in one directory.
        let key = (part.group(position, options), part.clusters(options));
        let slot = *positions.entry(key.clone()).or_insert(groups.len());
        if slot == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[slot].1.push(part);
    }
    let bundles = groups.into_iter().map(|((group, clusters), parts)| {
        let mut bundle = bundle(&group, parts, workdir, options);
        bundle.clusters = clusters;
        bundle
    });
    bundles.collect()
}

fn bundle(group: &Group, mut parts: Vec<Part>, workdir: &Workdir, options: Options) -> Bundle {
    let mut name = parts[0].name(workdir);
    let mut tool = (*group == Group::Together).then_some(Tool::Kubectl);
    let mut namespace = options.namespace;
    if let Group::Configured(index) = group {
        let configured = &options.config.settings.bundles[*index];
        parts.sort_by_key(|part| configured.paths.position(&options.config.relative(&part.path)));
        name.clone_from(&configured.name);
        tool = configured.applied_by.map(|tool| tool.0);
        namespace = configured.namespace.as_deref().or(namespace);
    } else if parts.iter().any(|part| part.name(workdir) != name) {
        name = "the named paths".to_owned();
    }
    let kind = if parts.len() == 1 { parts[0].kind } else { BundleKind::Loose };
    let objects = parts.into_iter().flat_map(|part| part.objects);
    let objects = objects.map(|object| with_default_namespace(object, namespace));
    let mut bundle = Bundle::new(name, kind, objects.collect());
    bundle.tool = tool;
    bundle
}

pub fn with_default_namespace(object: Object, namespace: Option<&str>) -> Object {
    match namespace {
        Some(namespace) if object.namespace().is_none() && !is_namespaced(&object).is_no() => {
            object.in_namespace(namespace)
        }
        _ => object,
    }
}
