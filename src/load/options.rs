//! What to load, and how.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Renderer, Revision, Values};
use crate::config::Config;
use crate::kube::Version;
use crate::manifest::Contents;

/// Something named on the command line.
#[derive(Clone)]
pub enum Target {
    /// A file or a directory, as an absolute path.
    Path(PathBuf),
    /// Standard input or a pipe, already read.
    Stream(Arc<Contents>),
}

impl Target {
    pub fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            Self::Stream(_) => None,
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Path(path) => path,
            Self::Stream(contents) => &contents.source.path,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub config: &'a Config,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
    /// Whether all loose files are one apply.
    pub together: bool,
    /// If given, a walk yields only these files.
    pub only: Option<&'a BTreeSet<PathBuf>>,
    /// Whether a walk also takes what is hidden, and what the config excludes.
    pub walks_everything: bool,
    /// Paths that a walk leaves out because they play another part, such as facts.
    pub reserved: &'a [PathBuf],
    pub renderer: &'a Renderer,
    /// For every chart.
    pub values: &'a [Values],
    /// Overrides the clusters' own.
    pub version: Option<Version>,
    /// What snapshots say, by the cluster's position in the config. The config overrides it.
    pub server_versions: &'a [(Option<usize>, Version)],
    /// Whether snapshots are read, headers included, rather than left out.
    pub as_facts: bool,
    /// If given, roots and charts that haven't changed since then aren't rendered.
    pub unchanged_since: Option<&'a Revision>,
    /// Whether there is an old version, against which a chart's random values would look like edits.
    pub compares_versions: bool,
}

impl<'a> Options<'a> {
    pub fn plain(config: &'a Config, renderer: &'a Renderer) -> Self {
        Self {
            config,
            namespace: None,
            together: false,
            only: None,
            walks_everything: false,
            reserved: &[],
            renderer,
            values: &[],
            version: None,
            server_versions: &[],
            as_facts: false,
            unchanged_since: None,
            compares_versions: false,
        }
    }

    /// The stated version of the first cluster that `file` goes to.
    pub(super) fn version_for(&self, file: &Path) -> Option<Version> {
        let relative = self.config.relative(file);
        let clusters = self.config.settings.clusters.iter().enumerate();
        let covering = clusters.filter(|(_, cluster)| cluster.covers(&relative));
        covering.map(|(position, _)| Some(position)).chain([None]).find_map(|at| self.version_of(at))
    }

    /// The stated version of a cluster of the config, or with `None` of wherever the rest goes.
    pub fn version_of(&self, cluster: Option<usize>) -> Option<Version> {
        let configured =
            cluster.and_then(|position| self.config.settings.clusters[position].kubernetes_version);
        let reported = self.server_versions.iter().find(|(position, _)| *position == cluster);
        self.version.or(configured.map(|version| version.0)).or(reported.map(|(_, version)| *version))
    }
}
