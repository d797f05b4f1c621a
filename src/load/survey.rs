//! Every file that the targets stand for, each once and in order.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::walk::Walk;
use super::{Files, Input, Options, Repository, Target};
use crate::config::Workdir;
use crate::manifest::Contents;

pub struct Entry {
    pub path: PathBuf,
    pub found: FoundBy,
    pub boundary: Arc<Boundary>,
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
}

pub struct Survey<'a> {
    pub entries: Vec<Entry>,
    pub options: Options<'a>,
}

impl Boundary {
    /// The git work tree; else the working directory, if it holds `path`; else `path`'s own.
    fn of(path: &Path, files: &Files) -> Self {
        let workdir = files.workdir().path();
        let directory = match Repository::around(path) {
            Some(repository) => repository.root,
            None if path.starts_with(workdir) && workdir.parent().is_some() => workdir.to_owned(),
            None if files.is_dir(path) => path.to_owned(),
            None => path.parent().unwrap_or(path).to_owned(),
        };
        Self { directory }
    }
}

impl Entry {
    pub fn name(&self, workdir: &Workdir) -> String {
        match &self.found {
            FoundBy::Stream(contents) => contents.source.name(),
            _ => workdir.show(&self.path),
        }
    }

    /// The directories that hold it, nearest first, up to the boundary.
    pub fn directories(&self) -> impl Iterator<Item = &Path> {
        let on_disk = !matches!(self.found, FoundBy::Stream(_));
        let above = self.path.ancestors().skip(1);
        above.take_while(move |directory| on_disk && directory.starts_with(&self.boundary.directory))
    }
}

impl<'a> Survey<'a> {
    pub fn of(targets: &[Target], files: &Files, options: Options<'a>, input: &mut Input) -> Self {
        let mut entries = Vec::new();
        let mut seen = HashSet::new();
        for target in targets {
            let boundary = Arc::new(Boundary::of(&files.workdir().path().join(target.path()), files));
            let mut add = |path: PathBuf, found| {
                if seen.insert(path.clone()) {
                    entries.push(Entry { path, found, boundary: boundary.clone() });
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
        Self { entries, options }
    }
}
