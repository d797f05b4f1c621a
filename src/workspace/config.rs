//! Which config applies, and whether it is the user's own or part of the repository under review.

use std::path::Path;

use anyhow::Result;

use crate::config::Config;
use crate::vfs::{Files, Repository};

/// The one that is nearest to the working directory, or else an empty one.
pub fn nearest_config(files: &Files) -> Result<Config> {
    let paths = [files.workdir().path()];
    Config::nearest_file(&paths, files)
        .map_or_else(|| Ok(Config::default()), |file| open(&file, &paths, files))
}

/// The config in `file`, for a check of `paths`.
pub fn open(file: &Path, paths: &[&Path], files: &Files) -> Result<Config> {
    let own = files.widest_boundary(file.parent().unwrap_or(file));
    let is_under_review = |path: &&Path| match Repository::around(path, files.system) {
        Some(repository) => own.is_repository && repository.root.starts_with(&own.directory),
        // Without git, whatever lies above or beside the paths may have come with them.
        None => path.starts_with(&own.directory),
    };
    Config::read(file, paths.iter().any(is_under_review).then_some(own.directory), files)
}
