//! Which files to look at.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::config::Config;
use crate::manifest::Contents;

/// Something named on the command line.
#[derive(Clone)]
pub enum Target {
    /// A file or a directory, as a real path.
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

/// The folders below the targets that are checked under a config of their own.
#[derive(Clone, Copy)]
pub enum Nested<'a> {
    /// Each that holds a config.
    Find,
    These(&'a [PathBuf]),
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub config: &'a Config,
    pub nested: Nested<'a>,
    /// Whether deployers elsewhere in the repository of a named directory count.
    pub with_outside_deployers: bool,
    /// Whether they then count for a named file too.
    pub follows_named_files: bool,
    /// The directories that the whole run checks, under this config or another.
    pub whole_run: &'a [PathBuf],
    /// Whether a walk also takes what the config and `.ignore` exclude, and every hidden folder.
    pub walks_everything: bool,
    /// Whether it takes what `.ignore` excludes and loose objects that are marked `local-config`, as it must
    /// for an enforced config and for policies.
    pub overrules_opt_outs: bool,
    /// Paths that a walk leaves out because they play another part, such as facts.
    pub reserved: &'a [PathBuf],
    /// Whether snapshots are read, headers included, rather than left out.
    pub as_facts: bool,
}

impl<'a> Options<'a> {
    /// For the targets alone.
    pub fn plain(config: &'a Config) -> Self {
        Self {
            config,
            nested: Nested::These(&[]),
            with_outside_deployers: false,
            follows_named_files: false,
            whole_run: &[],
            walks_everything: false,
            overrules_opt_outs: false,
            reserved: &[],
            as_facts: false,
        }
    }
}
