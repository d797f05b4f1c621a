//! The short form of a cluster, for people without a snapshot.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use k8s_openapi::api::core::v1::Taint;
use serde::Deserialize;

use super::{Config, Parsed, PathSet, error_at};
use crate::kube::Version;
use crate::kube::scheduling::{DefaultSelector, parse_taint};
use crate::manifest::Tool;
use crate::vfs::Files;

/// Well above the largest clusters, and low enough to list node by node.
const MAX_POOL_NODES: u32 = 100_000;

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ClusterConfig {
    pub name: Option<String>,
    pub paths: PathSet,
    pub applied_by: Option<Parsed<Tool>>,
    pub kubernetes_version: Option<Parsed<Version>>,
    pub platform: Option<Platform>,
    pub facts: Vec<PathBuf>,
    pub default_node_selector: Option<String>,
    pub node_pools: Vec<NodePool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Platform {
    Kubernetes,
    OpenShift,
    Aks,
    Eks,
    Gke,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct NodePool {
    pub name: Option<String>,
    pub count: Option<u32>,
    pub max_count: Option<u32>,
    /// How many zones its nodes are spread over.
    pub zones: Option<u32>,
    pub labels: BTreeMap<String, String>,
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    taints: Vec<Parsed<PoolTaint>>,
}

#[derive(Clone)]
struct PoolTaint(Taint);

impl FromStr for PoolTaint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_taint(text).map(Self)
    }
}

impl Config {
    /// The position of the cluster in `clusters`.
    pub fn cluster_named(&self, name: &str) -> Option<usize> {
        self.settings.clusters.iter().position(|cluster| cluster.name.as_deref() == Some(name))
    }

    pub fn cluster_names(&self) -> impl Iterator<Item = &str> {
        self.settings.clusters.iter().filter_map(|cluster| cluster.name.as_deref())
    }
}

impl ClusterConfig {
    /// Whether a file, given relative to the config, goes to this cluster.
    pub fn covers(&self, relative: &Path) -> bool {
        self.paths.is_empty() || self.paths.covers(relative)
    }
}

impl NodePool {
    /// The size that it can grow to, if that is stated.
    pub fn largest_size(&self) -> Option<u32> {
        self.max_count.or(self.count)
    }

    pub fn taints(&self) -> Vec<Taint> {
        self.taints.iter().map(|taint| taint.0.0.clone()).collect()
    }
}

/// The checks that span more than one value.
pub(super) fn validate(config: &Config, files: &Files) -> Result<()> {
    let clusters = &config.settings.clusters;
    for (index, cluster) in clusters.iter().enumerate() {
        let field = |key| config.item("clusters", index).map(|item| item.get(key));
        if clusters[..index].iter().any(|earlier| earlier.name == cluster.name) {
            return Err(error_at(field("name"), "each cluster needs a name of its own"));
        }
        config.confine(&cluster.facts, field("facts"), "--facts", files)?;
        if let Some(text) = &cluster.default_node_selector
            && DefaultSelector::parse(text).is_none()
        {
            let message = format!("`{text}` is not a default node selector; write key=value[,key=value]");
            return Err(error_at(field("defaultNodeSelector"), message));
        }
        for (position, pool) in cluster.node_pools.iter().enumerate() {
            let (key, message) = match (pool.count, pool.max_count) {
                (Some(count), Some(most)) if most < count => {
                    ("maxCount", "maxCount is below count".to_owned())
                }
                _ if pool.largest_size() > Some(MAX_POOL_NODES) => {
                    ("count", format!("a pool may have at most {MAX_POOL_NODES} nodes"))
                }
                _ if pool.zones == Some(0) => ("zones", "zones must be 1 or more".to_owned()),
                _ => continue,
            };
            let item = field("nodePools").and_then(|pools| pools.items().nth(position));
            return Err(error_at(item.map(|item| item.get(key)), message));
        }
    }
    Ok(())
}
