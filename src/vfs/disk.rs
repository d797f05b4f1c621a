//! The files as they are on this machine.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::FileType;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use anyhow::{Context, Result};
use ignore::{WalkBuilder, WalkState};

use super::git::Repository;
use super::limited::read_file;
use super::paths::{Workdir, normalise};
use super::system::{Enters, Entry, FileSystem, Kind, Version};
use crate::memo::Memo;

/// Each walk starts threads of its own.
const MAX_THREADS: usize = 4;

/// The work tree. It caches file kinds and real paths, so one value serves only one run.
#[derive(Default)]
pub struct Disk {
    kinds: Memo<OsString, Option<Kind>>,
    real_paths: Memo<OsString, PathBuf>,
    /// By repository, so that git is asked once however many folders are walked.
    tracked_although_ignored: Memo<PathBuf, Arc<BTreeSet<PathBuf>>>,
}

impl Disk {
    pub fn workdir(&self) -> Result<Workdir> {
        let directory = std::env::current_dir().context("cannot read the working directory")?;
        Ok(Workdir::at(&self.real(&directory)))
    }

    /// The files that git tracks although `.gitignore` matches them. Every clone has them.
    fn tracked_although_ignored(&self, directory: &Path, enters: Enters) -> Vec<Entry> {
        let Some(repository) = Repository::around(directory, self) else { return Vec::new() };
        let ask_git = || Arc::new(repository.tracked_although_ignored().unwrap_or_default());
        let files = self.tracked_although_ignored.get(repository.root.clone(), ask_git);
        let below = files.range(directory.to_owned()..).take_while(|file| file.starts_with(directory));
        let is_reached =
            |file: &&PathBuf| file.ancestors().skip(1).take_while(|it| *it != directory).all(enters);
        below.filter(is_reached).filter_map(|file| Some((file.clone(), self.kind(file)?))).collect()
    }

    fn not_ignored(directory: &Path, enters: Enters) -> Vec<io::Result<Entry>> {
        let (sender, receiver) = mpsc::channel();
        let walker = WalkBuilder::new(directory)
            // One user's global ignore file must not change what a team's hook sees.
            .git_global(false)
            .ignore(false)
            .hidden(false)
            .threads(rayon::current_num_threads().min(MAX_THREADS))
            .build_parallel();
        walker.run(|| {
            Box::new(|entry| {
                let found = match entry {
                    Ok(entry) => match entry.file_type().map(kind_of) {
                        Some(Kind::Directory) if entry.depth() > 0 && !enters(entry.path()) => {
                            return WalkState::Skip;
                        }
                        Some(Kind::Directory) | None => return WalkState::Continue,
                        Some(kind) => Ok((entry.into_path(), kind)),
                    },
                    Err(error) if error.is_io() => Err(io::Error::other(error.to_string())),
                    // A bad pattern in an ignore file is git's to complain about.
                    Err(_) => return WalkState::Continue,
                };
                sender.send(found).map_or(WalkState::Quit, |()| WalkState::Continue)
            })
        });
        receiver.try_iter().collect()
    }
}

impl FileSystem for Disk {
    fn kind(&self, path: &Path) -> Option<Kind> {
        self.kinds.get(path.into(), || Some(kind_of(path.symlink_metadata().ok()?.file_type())))
    }

    fn real(&self, path: &Path) -> PathBuf {
        self.real_paths.get(path.into(), || dunce::canonicalize(path).unwrap_or_else(|_| normalise(path)))
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        read_file(file)
    }

    fn children(&self, directory: &Path) -> io::Result<Vec<Entry>> {
        let entries = directory.read_dir()?;
        entries.map(|entry| entry.and_then(|it| Ok((it.path(), kind_of(it.file_type()?))))).collect()
    }

    fn walk(&self, directory: &Path, enters: Enters) -> Vec<io::Result<Entry>> {
        let (mut entries, tracked) = rayon::join(
            || Self::not_ignored(directory, enters),
            || self.tracked_although_ignored(directory, enters),
        );
        for (path, kind) in entries.iter().flatten() {
            self.kinds.get(path.into(), || Some(*kind));
        }
        entries.extend(tracked.into_iter().map(Ok));
        entries
    }

    fn version(&self, _: &Path) -> Option<Version> {
        None
    }
}

fn kind_of(kind: FileType) -> Kind {
    match (kind.is_file(), kind.is_dir(), kind.is_symlink()) {
        (true, ..) => Kind::File,
        (_, true, _) => Kind::Directory,
        (.., true) => Kind::Link,
        _ => Kind::Special,
    }
}
