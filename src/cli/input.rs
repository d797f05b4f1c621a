//! The flags that choose the input, which `check`, `render` and `fetch` share.

use std::path::PathBuf;

use anyhow::Result;

use super::cache;
use super::progress::Bar;
use crate::fetch::Mirror;
use crate::kube::Version;
use crate::render::{Cache, Helm, Store};
use crate::vfs::{Disk, Files};
use crate::workspace::{OldVersion, Settings, Versions, Workspace, open_targets};

#[derive(clap::Args, Default)]
pub struct Input {
    /// Files, directories, or - for standard input [default: .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The config file [default: the nearest .kubehazard.yaml of each path]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// A config whose rules and policies the repository can't weaken: a path, or a git address with ?ref=
    #[arg(long, value_name = "CONFIG")]
    pub enforce: Option<String>,
    /// Treat the paths as one apply, as with kubectl apply -R
    #[arg(long)]
    pub together: bool,
    /// Read what git would commit: the staged files, or with nothing staged the tracked ones
    #[arg(long)]
    pub tracked: bool,

    /// A values file for the charts in PATH (repeatable)
    #[arg(long, value_name = "FILE")]
    pub values: Vec<PathBuf>,
    /// Run `kubehazard fetch` first
    #[arg(long)]
    pub allow_network: bool,
    /// When fetching, read the URLs that start with FROM from the URL or folder TO (repeatable)
    #[arg(long, value_name = "FROM=TO")]
    pub mirror: Vec<Mirror>,
    /// Neither read nor store renders
    #[arg(long)]
    pub no_cache: bool,

    /// Take only this cluster of the config
    #[arg(long, value_name = "NAME", help_heading = "Cluster")]
    pub cluster: Option<String>,
    /// The cluster's version, such as 1.34 [default: the config's, else a snapshot's, else the newest known]
    #[arg(long, value_name = "VERSION", help_heading = "Cluster")]
    pub kubernetes_version: Option<Version>,
    /// The namespace of objects that name none
    #[arg(long, short, value_name = "NAME", help_heading = "Cluster")]
    pub namespace: Option<String>,
}

/// An open workspace, with the parts of it that a command also uses directly.
pub struct Session<'a> {
    pub workspace: Workspace<'a>,
    pub files: &'a Files<'a>,
    pub cache: &'a Cache<'a>,
    /// To be passed to [`cache::close`] at the end.
    pub store: Option<&'a Store>,
    pub bar: &'a Bar,
    /// An error for each path that could not be read.
    pub failures: Vec<String>,
}

impl Input {
    pub fn settings(&self) -> Settings {
        Settings {
            config: self.config.clone(),
            enforced: self.enforce.clone(),
            together: self.together,
            tracked: self.tracked,
            // Git sets this for the hooks of a commit.
            is_committing: std::env::var_os("GIT_INDEX_FILE").is_some(),
            values: self.values.clone(),
            cluster: self.cluster.clone(),
            version: self.kubernetes_version,
            namespace: self.namespace.clone(),
            ..Settings::default()
        }
    }

    /// Opens the input and calls `work`. With `cache_is_optional`, downloads go to a temporary folder if
    /// the cache can't be created.
    pub fn open<T>(
        &self,
        settings: &Settings,
        cache_is_optional: bool,
        work: impl FnOnce(Session) -> Result<T>,
    ) -> Result<T> {
        let disk = Disk::default();
        let files = Files::new(&disk, disk.workdir()?);
        let (targets, failures) = open_targets(&self.paths, &files);
        let versions = Versions::open(settings, &targets, &files)?;
        let (store, helm, bar) = (self.store(), Helm::default(), Bar::start());
        let cache = cache::open(&helm, store.as_ref(), cache_is_optional);
        let workspace = Workspace::open(settings, targets, &files, &versions, &cache, &bar)?;
        work(Session { workspace, files: &files, cache: &cache, store: store.as_ref(), bar: &bar, failures })
    }

    /// Opens the input, fetches if that is allowed, and calls `work`. Returns its result, and the errors
    /// that did not stop the run.
    pub fn in_workspace<T>(
        &self,
        settings: &Settings,
        work: impl FnOnce(&mut Workspace) -> T,
    ) -> Result<(T, Vec<String>)> {
        self.open(
            settings,
            self.allow_network,
            |Session { mut workspace, store, bar, mut failures, .. }| {
                failures.extend(self.fetch_if_allowed(&mut workspace)?);
                let result = work(&mut workspace);
                bar.finish();
                cache::close(store);
                failures.append(&mut workspace.failures);
                Ok((result, failures))
            },
        )
    }

    /// Returns an error for each source that could not be fetched, and so goes unchecked.
    pub fn fetch_if_allowed(&self, workspace: &mut Workspace) -> Result<Vec<String>> {
        Ok(if self.allow_network { workspace.fetch(&self.mirror)?.failures } else { Vec::new() })
    }

    pub fn store(&self) -> Option<Store> {
        cache::folder().filter(|_| !self.no_cache).map(|folder| Store::within(&folder))
    }
}

/// Reads the argument of `--base`.
pub fn old_version(base: &str) -> OldVersion {
    // For a branch that is pushed for the first time, pre-commit gives a row of zeros.
    let git_ref = |name| std::env::var(name).ok().filter(|value| value.bytes().any(|digit| digit != b'0'));
    // The hook `pre-merge-commit` runs before git has written MERGE_HEAD.
    let merging =
        std::env::vars_os().filter_map(|(name, _)| Some(name.to_str()?.strip_prefix("GITHEAD_")?.to_owned()));
    match base {
        "auto" => OldVersion::Likely {
            from_ref: git_ref("PRE_COMMIT_FROM_REF"),
            to_ref: git_ref("PRE_COMMIT_TO_REF"),
            merging: merging.collect(),
        },
        name => OldVersion::Revision(name.to_owned()),
    }
}
