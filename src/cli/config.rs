//! Which config applies, and whether it is the user's own or part of the repository under review.

use std::path::Path;

use anyhow::Result;

use crate::config::{Config, Workdir};
use crate::load::{Boundary, Repository};

/// The config that is `named`, or else the one that is nearest to `paths`, or else an empty one.
pub fn open(named: Option<&Path>, paths: &[&Path], workdir: &Workdir) -> Result<Config> {
    let Some(file) = named.map(|file| workdir.absolute(file)).or_else(|| Config::nearest_file(paths)) else {
        return Ok(Config::default());
    };
    let folder = file.parent().unwrap_or(&file);
    let own = Boundary::widest(folder, workdir);
    let is_under_review = |path: &&Path| match Repository::around(path) {
        Some(repository) => own.is_repository && repository.root.starts_with(&own.directory),
        // Without git, whatever lies above or beside the paths may have come with them.
        None => path.starts_with(&own.directory),
    };
    Config::read(&file, paths.iter().any(is_under_review).then_some(own.directory), workdir)
}
