//! The flags that choose the input, which `check` and `render` share.

use std::path::PathBuf;

use crate::kube::Version;
use crate::render::Store;
use crate::workspace::Settings;

#[derive(clap::Args)]
pub struct Input {
    /// Files, directories, or - for standard input [default: .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The config file [default: the nearest .kubehazard.yaml of each path]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Treat the paths as one apply, as with kubectl apply -R
    #[arg(long)]
    pub together: bool,
    /// Read what git would commit: the staged files, or with nothing staged the tracked ones
    #[arg(long)]
    pub tracked: bool,

    /// A values file for the charts in PATH (repeatable)
    #[arg(long, value_name = "FILE")]
    pub values: Vec<PathBuf>,
    /// Fetch remote bases, charts and chart dependencies
    #[arg(long)]
    pub allow_network: bool,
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

impl Input {
    pub fn settings(&self) -> Settings {
        Settings {
            config: self.config.clone(),
            together: self.together,
            tracked: self.tracked,
            // Git sets this for the hooks of a commit.
            is_committing: std::env::var_os("GIT_INDEX_FILE").is_some(),
            values: self.values.clone(),
            allow_network: self.allow_network,
            cluster: self.cluster.clone(),
            version: self.kubernetes_version,
            namespace: self.namespace.clone(),
            ..Settings::default()
        }
    }

    pub fn store(&self) -> Option<Store> {
        super::cache::folder().filter(|_| !self.no_cache).map(|folder| Store::within(&folder))
    }
}
