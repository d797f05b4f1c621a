//! What all projects of a run share, and how each of them reads its config.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::config;
use super::policies::PolicyFiles;
use super::settings::Settings;
use super::versions::Versions;
use crate::config::{ChartConfig, Config, FILE_NAME};
use crate::deploy::Progress;
use crate::discover::Target;
use crate::engine::Selection;
use crate::manifest::Object;
use crate::render::{Cache, Values};
use crate::vfs::Files;

/// The settings, files and services that every project of a run uses.
pub struct Shared<'a> {
    pub settings: &'a Settings,
    /// The facts and the policies are read as the user sees them.
    pub work_tree: &'a Files<'a>,
    /// The version that is checked: the work tree, or git's index or a commit.
    pub files: Files<'a>,
    pub versions: &'a Versions,
    /// The directories among the targets of all projects.
    pub directories: Vec<PathBuf>,
    pub cache: &'a Cache<'a>,
    pub progress: &'a dyn Progress,
    /// `--values`, `--facts` and `--policy` may come down a pipe, so these three are read once.
    pub values: Vec<Values>,
    pub facts: Vec<Object>,
    pub policies: PolicyFiles,
}

impl Shared<'_> {
    pub fn new_only(&self) -> bool {
        self.settings.new_only.unwrap_or(self.versions.is_under_review)
    }

    /// The config in `file`, if its rules exist.
    pub fn config(&self, file: &Path, targets: &[Target]) -> Result<Config> {
        let workdir = self.work_tree.workdir().path();
        let paths: Vec<_> = targets.iter().map(|target| target.on_disk().unwrap_or(workdir)).collect();
        let config = config::open(file, &paths, &self.files, &self.cache.remote)?;
        Selection::new(self.settings.choice(), &config)?;
        Ok(config)
    }

    /// Whether the config in `folder` has no cluster of the name that was asked for.
    pub fn is_of_other_clusters(&self, folder: &Path) -> bool {
        let config = || self.config(&folder.join(FILE_NAME), &[Target::Path(folder.to_owned())]);
        let mut named = self.settings.cluster.iter();
        named.any(|name| config().is_ok_and(|config| config.cluster_named(name).is_none()))
    }

    /// `None` if there is none to enforce.
    pub fn enforced_config(&self, targets: &[Target]) -> Result<Option<Config>> {
        let Some(name) = &self.settings.enforced else { return Ok(None) };
        let path = targets.iter().find_map(Target::on_disk).unwrap_or(self.work_tree.workdir().path());
        let config = config::open_enforced(name, path, self.work_tree, &self.cache.remote)?;
        Selection::new(self.settings.choice(), &config)?;
        Ok(Some(config))
    }

    /// The entries of the old config's `charts` whose files have since been renamed or deleted.
    pub fn former_charts(&self, config: &Config) -> Vec<ChartConfig> {
        let Some(past) = self.versions.past.as_ref().filter(|_| !config.settings.charts.is_empty()) else {
            return Vec::new();
        };
        let past = self.files.in_version(&*past.system);
        let old =
            config::open(&config.file, &[&config.directory], &past, &self.cache.remote).unwrap_or_default();
        let is_gone = |chart: &ChartConfig| {
            ![&chart.directory].into_iter().chain(&chart.values_files).all(|path| self.files.exists(path))
        };
        old.settings.charts.into_iter().filter(is_gone).collect()
    }
}
