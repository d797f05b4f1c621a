//! What to load, and how.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::config::{ChartConfig, Config};
use crate::discover;
use crate::kube::Version;
use crate::manifest::Object;
use crate::render::{Cache, Values};

static NO_FACTS: BTreeMap<Option<usize>, Vec<Object>> = BTreeMap::new();

/// Is told how many roots and charts there are to build, and when each is done. Several threads call it.
pub trait Progress: Sync {
    fn expect(&self, _builds: usize) {}
    fn step(&self) {}
    /// What the steps that follow are, such as "fetching".
    fn begin(&self, _activity: &'static str) {}
}

/// Shows no progress.
impl Progress for () {}

/// The APIs that the CRDs of one part of the input define.
pub struct Provided {
    pub apis: BTreeSet<String>,
    /// The file, or the directory of the root or the chart.
    pub by: PathBuf,
    /// The inferred clusters of that part. With none it may go to any.
    pub clusters: BTreeSet<String>,
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub discover: discover::Options<'a>,
    pub cache: &'a Cache<'a>,
    pub progress: &'a dyn Progress,
    /// Whether what Flux and Argo CD objects deploy is built too.
    pub follows_deployers: bool,
    /// The position in the config of the one cluster that was asked for.
    pub only_cluster: Option<usize>,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
    /// Whether all loose files are one apply.
    pub together: bool,
    /// Values that every chart gets.
    pub values: &'a [Values],
    /// Sets of values to render besides the config's `charts`.
    pub further_charts: &'a [ChartConfig],
    /// Overrides the clusters' own.
    pub version: Option<Version>,
    /// What snapshots say, by the cluster's position in the config. The config overrides it.
    pub server_versions: &'a [(Option<usize>, Version)],
    /// What each cluster already has.
    pub facts: &'a BTreeMap<Option<usize>, Vec<Object>>,
    /// The APIs that the input installs, as a first build has found them.
    pub provided: &'a [Provided],
    /// Whether there is an old version, against which a chart's random values would look like edits.
    pub compares_versions: bool,
    /// The files that differ from the old revision.
    pub changed: &'a BTreeSet<PathBuf>,
}

static NO_FILES: BTreeSet<PathBuf> = BTreeSet::new();

impl<'a> Options<'a> {
    pub fn plain(config: &'a Config, cache: &'a Cache<'a>) -> Self {
        Self {
            discover: discover::Options::plain(config),
            cache,
            progress: &(),
            follows_deployers: true,
            only_cluster: None,
            namespace: None,
            together: false,
            values: &[],
            further_charts: &[],
            version: None,
            server_versions: &[],
            facts: &NO_FACTS,
            provided: &[],
            compares_versions: false,
            changed: &NO_FILES,
        }
    }

    pub fn config(&self) -> &'a Config {
        self.discover.config
    }

    /// The position of the first cluster of the config that `file` goes to.
    pub(super) fn cluster_for(&self, file: &Path) -> Option<usize> {
        let relative = self.config().relative(file);
        self.config().settings.clusters.iter().position(|cluster| cluster.covers(&relative))
    }

    /// The stated version of the first cluster that `file` goes to.
    pub(super) fn version_for(&self, file: &Path) -> Option<Version> {
        let relative = self.config().relative(file);
        let clusters = self.config().settings.clusters.iter().enumerate();
        let covering = clusters.filter(|(_, cluster)| cluster.covers(&relative));
        covering.map(|(position, _)| Some(position)).chain([None]).find_map(|at| self.version_of(at))
    }

    /// The stated version of a cluster of the config, or with `None` of wherever the rest goes.
    pub fn version_of(&self, cluster: Option<usize>) -> Option<Version> {
        let configured =
            cluster.and_then(|position| self.config().settings.clusters[position].kubernetes_version);
        let reported = self.server_versions.iter().find(|(position, _)| *position == cluster);
        self.version.or(configured.map(|version| version.0)).or(reported.map(|(_, version)| *version))
    }
}
