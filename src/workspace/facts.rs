//! What each cluster already has: `--facts`, and the `facts` of the config's clusters.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::consult;
use crate::config::{Config, FILE_NAME};
use crate::deploy::Options;
use crate::kube::{SnapshotHeader, Version};
use crate::manifest::Object;
use crate::text;
use crate::vfs::Files;

/// A cluster is identified by its position in the config. `None` is the default cluster, for the bundles that
/// no configured one claims.
pub struct Facts {
    pub by_cluster: BTreeMap<Option<usize>, Vec<Object>>,
    /// Of the clusters that have a snapshot.
    pub server_versions: Vec<(Option<usize>, Version)>,
    /// The paths of the config's facts, including those of the clusters that `--cluster` leaves out.
    pub paths: Vec<PathBuf>,
}

impl Facts {
    /// The `common` facts, and the config's for each cluster or for `only` one.
    pub fn load(common: &[Object], only: Option<&str>, files: &Files, options: Options) -> Result<Self> {
        let config = options.config();
        let chosen = chosen_clusters(only, config)?;
        let clusters = config.settings.clusters.iter();
        let configured: Vec<_> = clusters.map(|cluster| config.as_arguments(&cluster.facts, files)).collect();
        let (mut by_cluster, mut server_versions) = (BTreeMap::new(), Vec::new());
        for cluster in chosen {
            let mut facts = common.to_vec();
            if let Some(position) = cluster {
                facts.extend(read(&configured[position], files, options)?);
            }
            // The last snapshot is the cluster's own, if it has one.
            if let Some(version) = SnapshotHeader::among(&facts).last().and_then(|header| header.version()) {
                server_versions.push((cluster, version));
            }
            by_cluster.insert(cluster, facts);
        }
        let paths = configured.concat();
        Ok(Self { by_cluster, server_versions, paths })
    }

    /// The version of each cluster that has one stated.
    pub fn versions(&self, options: Options) -> BTreeMap<Option<usize>, Version> {
        self.by_cluster.keys().filter_map(|cluster| Some((*cluster, options.version_of(*cluster)?))).collect()
    }

    /// Names the snapshots that should be taken again, and those of `versions` that we don't know.
    pub fn notices(&self, versions: impl Iterator<Item = Version>) -> Vec<String> {
        let snapshots = self.by_cluster.values().flatten().filter(|object| object.is(SnapshotHeader::KIND));
        let outdated = snapshots.filter(|snapshot| SnapshotHeader::is_format_1(snapshot)).map(|snapshot| {
            format!(
                "{} is a snapshot of format 1, which would damage a cluster if it were applied; \
                 take it again with `kubehazard snapshot`",
                snapshot.source().name()
            )
        });
        let unknown = versions.filter(|version| version.nearest_known() != *version).map(|version| {
            format!(
                "Kubernetes {version} is not known; fields are checked as for {}",
                version.nearest_known()
            )
        });
        outdated.chain(unknown).collect()
    }
}

fn chosen_clusters(only: Option<&str>, config: &Config) -> Result<Vec<Option<usize>>> {
    let Some(name) = only else {
        return Ok((0..config.settings.clusters.len()).map(Some).chain([None]).collect());
    };
    let position = config.cluster_named(name).with_context(|| {
        let help = text::nearest(name, config.cluster_names()).map_or_else(
            || format!("add `- name: {name}` under `clusters` in {FILE_NAME}"),
            |near| format!("did you mean `{near}`?"),
        );
        format!("no config describes a cluster `{name}`; {help}")
    })?;
    Ok(vec![Some(position)])
}

pub fn read(paths: &[PathBuf], files: &Files, mut options: Options) -> Result<Vec<Object>> {
    options.discover.as_facts = true;
    let read = || -> Result<_> {
        let objects = consult::objects(paths, files, options)?;
        objects.iter().filter(|object| object.is(SnapshotHeader::KIND)).try_for_each(check_snapshot)?;
        Ok(objects)
    };
    read().context("cannot use the facts")
}

fn check_snapshot(snapshot: &Object) -> Result<()> {
    let file = snapshot.source().name();
    SnapshotHeader::read(snapshot).map_err(|message| anyhow!("{file}: {message}"))?;
    SnapshotHeader::nested_objects(snapshot).map(drop).map_err(|place| {
        anyhow!("{}: the snapshot's list of objects is damaged; take a new snapshot", place.location())
    })
}
