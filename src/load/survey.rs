//! Every file that the targets stand for, each once and in order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use super::walk::Walk;
use super::{Boundary, Files, Input, Options, Target};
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

pub struct Survey<'a> {
    pub entries: Vec<Entry>,
    /// The directories among the targets.
    pub walked: Vec<PathBuf>,
    pub options: Options<'a>,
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
            let path = files.workdir().path().join(target.path());
            let boundary = Arc::new(Boundary::of(&path, files.is_dir(&path), files.workdir()));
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
