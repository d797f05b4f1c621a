//! Every file that the targets stand for, each once and in order.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use foldhash::HashSet;

use super::walk::Walk;
use super::{Files, Input, Options, Repository, Target};
use crate::config::Workdir;
use crate::manifest::Contents;

pub struct Entry {
    pub path: PathBuf,
    pub found: FoundBy,
    pub boundary: Arc<Boundary>,
    /// The directory whose walk met it.
    top: Option<Arc<Path>>,
}

#[derive(Clone)]
pub enum FoundBy {
    Walk,
    Name,
    Stream(Arc<Contents>),
}

/// The directory that counts as the repository: nothing above it is looked at.
pub struct Boundary {
    pub directory: PathBuf,
    pub is_repository: bool,
    /// The text of the repository's git config, which lists its remotes.
    git_config: OnceLock<String>,
}

pub struct Survey<'a> {
    pub entries: Vec<Entry>,
    /// The directories among the targets.
    pub walked: Vec<PathBuf>,
    pub options: Options<'a>,
}

impl Boundary {
    /// The git work tree; else the working directory, if it holds `path`; else `path`'s own.
    fn of(path: &Path, files: &Files) -> Self {
        let workdir = files.workdir().path();
        let repository = Repository::around(path);
        let is_repository = repository.is_some();
        let directory = match repository {
            Some(repository) => repository.root,
            None if path.starts_with(workdir) && workdir.parent().is_some() => workdir.to_owned(),
            None if files.is_dir(path) => path.to_owned(),
            None => path.parent().unwrap_or(path).to_owned(),
        };
        Self { directory, is_repository, git_config: OnceLock::new() }
    }

    /// Without git we can't tell where the repository ends, so a base may lie anywhere, as
    /// Kustomize itself allows.
    pub fn allows_directory(&self, path: &Path) -> bool {
        !self.is_repository || path.starts_with(&self.directory)
    }

    /// Whether the root or chart in `reader` may read `file`.
    pub fn allows_file(&self, file: &Path, reader: &Path) -> bool {
        file.starts_with(&self.directory) || (!self.is_repository && file.starts_with(reader))
    }

    /// No only if the repository has remotes on other hosts, and none bears the name in `url`.
    pub fn may_be_clone_of(&self, url: &str) -> bool {
        let name = |url: &str| {
            url.trim_end_matches('/')
                .trim_end_matches(".git")
                .rsplit(['/', ':'])
                .next()
                .map(str::to_lowercase)
        };
        let config = self
            .git_config
            .get_or_init(|| std::fs::read_to_string(self.directory.join(".git/config")).unwrap_or_default());
        let remotes = config.lines().filter_map(|line| line.trim().strip_prefix("url = "));
        let mut remotes =
            remotes.filter(|remote| remote.contains(':') && !remote.starts_with("file:")).peekable();
        remotes.peek().is_none() || remotes.any(|remote| name(remote) == name(url))
    }
}

impl Entry {
    pub fn walked_from(&self) -> Option<&Path> {
        self.top.as_deref()
    }

    pub fn is_on_disk(&self) -> bool {
        !matches!(self.found, FoundBy::Stream(_))
    }

    pub fn name(&self, workdir: &Workdir) -> String {
        match &self.found {
            FoundBy::Stream(contents) => contents.source.name(),
            _ => workdir.show(&self.path),
        }
    }

    /// The directories that hold it, nearest first, up to the boundary.
    pub fn directories(&self) -> impl Iterator<Item = &Path> {
        let on_disk = self.is_on_disk();
        let above = self.path.ancestors().skip(1);
        above.take_while(move |directory| on_disk && directory.starts_with(&self.boundary.directory))
    }
}

impl<'a> Survey<'a> {
    pub fn of(targets: &[Target], files: &Files, options: Options<'a>, input: &mut Input) -> Self {
        let mut entries = Vec::new();
        let mut walked = Vec::new();
        let mut seen = HashSet::default();
        for target in targets {
            let boundary = Arc::new(Boundary::of(&files.workdir().path().join(target.path()), files));
            let top: Option<Arc<Path>> = target.on_disk().filter(|path| files.is_dir(path)).map(Arc::from);
            walked.extend(top.as_deref().map(Path::to_owned));
            let mut add = |path: PathBuf, found| {
                if seen.insert(path.clone().into_os_string()) {
                    entries.push(Entry { path, found, boundary: boundary.clone(), top: top.clone() });
                }
            };
            match target {
                Target::Stream(contents) => add(target.path().to_owned(), FoundBy::Stream(contents.clone())),
                Target::Path(path) if files.is_dir(path) => {
                    let walk = Walk::of(path, &boundary.directory, files, options);
                    walk.files.into_iter().for_each(|file| add(file, FoundBy::Walk));
                    for (code, path, reason) in walk.skipped {
                        input.skip(code, files.workdir().show(&path), reason);
                    }
                }
                Target::Path(path) if files.is_file(path) => add(path.clone(), FoundBy::Name),
                // It didn't exist yet at the revision that is being read.
                Target::Path(_) => {}
            }
        }
        Self { entries, walked, options }
    }

    /// The directories that hold the entries, each once for its boundary.
    pub fn directories(&self) -> Vec<(&Path, &Arc<Boundary>)> {
        let (mut seen, mut found) = (HashSet::default(), Vec::new());
        for Entry { path, boundary, .. } in self.entries.iter().filter(|entry| entry.is_on_disk()) {
            let above = path
                .ancestors()
                .skip(1)
                .take_while(|directory| seen.insert((directory.as_os_str(), boundary.directory.as_os_str())));
            let within = above.take_while(|directory| directory.starts_with(&boundary.directory));
            found.extend(within.map(|directory| (directory, boundary)));
        }
        found
    }
}
