//! Which config applies, and whether it is the user's own or part of the repository under review.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::config::{Config, Opener};
use crate::remote::{Absent, Address, Remote, may_be_range};
use crate::vfs::{Files, Repository};

/// The config that is nearest to `path`, or else an empty one.
pub fn nearest_config(path: &Path, files: &Files, remote: &Remote) -> Result<Config> {
    Config::nearest_file(&[path], files)
        .map_or_else(|| Ok(Config::default()), |file| open(&file, &[path], files, remote))
}

/// The config in `file`, for a check of `paths`.
pub fn open(file: &Path, paths: &[&Path], files: &Files, remote: &Remote) -> Result<Config> {
    let own = files.widest_boundary(file.parent().unwrap_or(file));
    let is_under_review = |path: &&Path| match Repository::around(path, files.system) {
        Some(repository) => own.is_repository && repository.root.starts_with(&own.directory),
        // Without git, whatever lies above or beside the paths may have come with them.
        None => path.starts_with(&own.directory),
    };
    let opener = Opener { files, fetched: &|name| fetched(name, remote) };
    opener.open(file, paths.iter().any(is_under_review).then_some(own.directory))
}

/// The config that `name` stands for, for a check of `path`.
pub fn open_enforced(name: &str, path: &Path, files: &Files, remote: &Remote) -> Result<Config> {
    let top = files.widest_boundary(path).directory;
    Opener { files, fetched: &|name| fetched(name, remote) }.open_enforced(name, &top)
}

fn fetched(name: &str, remote: &Remote) -> Option<Result<(PathBuf, String), String>> {
    let (address, path) = Address::of_base(name)?;
    // Offline, a tag is told from a branch only by its name.
    let starts_with_a_number = |revision: &str| {
        revision.trim_start_matches('v').split('.').next().is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let is_a_version = matches!(&address, Address::Git { revision, .. }
        if starts_with_a_number(revision) && !may_be_range(revision));
    if !address.is_pinned() && !is_a_version {
        return Some(Err(format!(
            "{address} is not pinned; end its address with ?ref= and a commit, or a tag such as v1.2.0"
        )));
    }
    Some(match remote.open(&address) {
        Ok(clone) => Ok((clone.top.clone(), path)),
        Err(Absent::NotFetched) => {
            Err(format!("the config in {address} has not been fetched; run `kubehazard fetch`"))
        }
        Err(Absent::Missing(why)) => Err(format!("{address} is not there: {why}")),
    })
}
