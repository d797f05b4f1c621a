//! Where the repository under review ends. No path that it names may lead beyond that.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::git::Repository;
use super::paths::{Workdir, is_within};
use super::system::{FileSystem, Kind};
use crate::manifest::Answer;

/// The directory that counts as the repository: nothing above it is looked at.
pub struct Boundary {
    pub directory: PathBuf,
    pub is_repository: bool,
    /// Whether this is the boundary of a remote base or a pulled chart.
    pub is_download: bool,
    remote_urls: OnceLock<Vec<String>>,
}

impl Boundary {
    /// The git work tree; else the working directory, if it holds `path`; else `path`'s own.
    pub(super) fn of(path: &Path, workdir: &Workdir, system: &dyn FileSystem) -> Self {
        let workdir = workdir.path();
        let repository = Repository::around(path, system);
        let is_repository = repository.is_some();
        let directory = match repository {
            Some(repository) => repository.root,
            None if path.starts_with(workdir) && workdir.parent().is_some() => workdir.to_owned(),
            None if system.kind(path) == Some(Kind::Directory) => path.to_owned(),
            None => path.parent().unwrap_or(path).to_owned(),
        };
        Self { directory, is_repository, is_download: false, remote_urls: OnceLock::new() }
    }

    pub fn of_download(directory: &Path) -> Self {
        Self {
            directory: directory.to_owned(),
            is_repository: true,
            is_download: true,
            remote_urls: OnceLock::new(),
        }
    }

    /// A submodule's files may use those of the repository around it.
    pub(super) fn with_superprojects(mut self, system: &dyn FileSystem) -> Self {
        while let Some(outer) = self.directory.parent().and_then(|above| Repository::around(above, system))
            && system.kind(&outer.root.join(".gitmodules")).is_some()
        {
            self.directory = outer.root;
        }
        self
    }

    /// Without git we can't tell where the repository ends, so a base may lie anywhere, as
    /// Kustomize itself allows.
    pub fn allows_directory(&self, path: &Path) -> bool {
        !self.is_repository || is_within(path, &self.directory)
    }

    /// Whether the root or chart in `reader` may read `file`, whose links are resolved.
    pub fn allows_file(&self, file: &Path, reader: &Path) -> bool {
        is_within(file, &self.directory) || (!self.is_repository && is_within(file, reader))
    }

    /// Yes if a remote has the owner and the name in `url`. No if there are remotes on other hosts, and
    /// none has the name. With only the name in common, it may be a fork.
    pub fn is_clone_of(&self, url: &str, system: &dyn FileSystem) -> Answer {
        let urls = self.remote_urls.get_or_init(|| {
            Repository::around(&self.directory, system).map(|it| it.remote_urls()).unwrap_or_default()
        });
        let answers = || urls.iter().map(|remote| is_same_repository(remote, url));
        let is_hosted = |remote: &String| remote.contains(':') && !remote.starts_with("file:");
        if answers().any(Answer::is_yes) {
            Answer::Yes
        } else if urls.iter().any(is_hosted) && answers().all(Answer::is_no) {
            Answer::No
        } else {
            Answer::Unknown
        }
    }
}

/// Goes by the last two parts of each URL, since a host has many names.
pub fn is_same_repository(one: &str, other: &str) -> Answer {
    let [one, other] =
        [one, other].map(|url| url.trim_end_matches('/').trim_end_matches(".git").to_lowercase());
    let mut parts = one.rsplit(['/', ':']).zip(other.rsplit(['/', ':'])).map(|(one, other)| one == other);
    match (parts.next(), parts.next()) {
        (Some(true), Some(true)) => Answer::Yes,
        (Some(true), _) => Answer::Unknown,
        _ => Answer::No,
    }
}
