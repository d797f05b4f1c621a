//! What each cluster already has: `--facts`, and the `facts` of the config's clusters.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::{Arguments, consult};
use crate::cli::say;
use crate::config::Config;
use crate::kube::{SnapshotHeader, Version};
use crate::load::{Files, Options, Renderer};
use crate::manifest::Object;
use crate::text;

/// A cluster goes by its position in the config. `None` is wherever the bundles go that none claims.
pub struct Facts {
    pub by_cluster: BTreeMap<Option<usize>, Vec<Object>>,
    /// Of the clusters that have a snapshot.
    pub server_versions: Vec<(Option<usize>, Version)>,
    /// Where they lie, also for the clusters that `--cluster` leaves out.
    pub paths: Vec<PathBuf>,
}

impl Facts {
    pub fn load(arguments: &Arguments, config: &Config, files: &Files, renderer: &Renderer) -> Result<Self> {
        let chosen = chosen_clusters(arguments, config)?;
        let clusters = config.settings.clusters.iter();
        let configured: Vec<_> =
            clusters.map(|cluster| config.as_arguments(&cluster.facts, files.workdir())).collect();
        let read = |paths: &[PathBuf]| read(paths, files, renderer).context("cannot use the facts");
        let common = read(&arguments.facts)?;
        let (mut by_cluster, mut server_versions) = (BTreeMap::new(), Vec::new());
        for cluster in chosen {
            let mut facts = common.clone();
            if let Some(position) = cluster {
                facts.extend(read(&configured[position])?);
            }
            // The last is the cluster's own, if it has one.
            if let Some(version) = SnapshotHeader::among(&facts).last().and_then(|header| header.version()) {
                server_versions.push((cluster, version));
            }
            by_cluster.insert(cluster, facts);
        }
        let paths = configured.iter().flatten().chain(&arguments.facts).cloned().collect();
        Ok(Self { by_cluster, server_versions, paths })
    }

    /// The version of each cluster that has one stated. Says so if we don't know that version.
    pub fn versions(&self, options: Options) -> BTreeMap<Option<usize>, Version> {
        let stated = |cluster: &Option<usize>| Some((*cluster, options.version_of(*cluster)?));
        let versions: BTreeMap<_, _> = self.by_cluster.keys().filter_map(stated).collect();
        for version in BTreeSet::from_iter(versions.values()) {
            let nearest = version.nearest_known();
            if nearest != *version {
                say(&format!("Kubernetes {version} is not known; fields are checked as for {nearest}"));
            }
        }
        versions
    }
}

fn chosen_clusters(arguments: &Arguments, config: &Config) -> Result<Vec<Option<usize>>> {
    let Some(name) = &arguments.cluster else {
        return Ok((0..config.settings.clusters.len()).map(Some).chain([None]).collect());
    };
    let position = config.cluster_named(name).with_context(|| {
        format!("no config describes a cluster `{name}`{}", text::suggestion(name, config.cluster_names()))
    })?;
    Ok(vec![Some(position)])
}

fn read(paths: &[PathBuf], files: &Files, renderer: &Renderer) -> Result<Vec<Object>> {
    let no_config = Config::default();
    let options = Options { as_facts: true, ..Options::plain(&no_config, renderer) };
    let objects = consult::objects(paths, files, options)?;
    objects.iter().filter(|object| object.is(SnapshotHeader::KIND)).try_for_each(check_snapshot)?;
    Ok(objects)
}

fn check_snapshot(snapshot: &Object) -> Result<()> {
    let file = snapshot.source().name();
    SnapshotHeader::read(snapshot).map_err(|message| anyhow!("{file}: {message}"))?;
    if SnapshotHeader::is_format_1(snapshot) {
        say(&format!(
            "{file} is a snapshot of format 1, which would damage a cluster if it were applied; \
             take it again with `kubehazard snapshot`"
        ));
    }
    SnapshotHeader::nested_objects(snapshot).map(drop).map_err(|place| {
        anyhow!("{}: the snapshot's list of objects is damaged; take a new snapshot", place.location())
    })
}
