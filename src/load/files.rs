//! The one way to files: the working tree or a git revision, each file read and parsed once.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::git::Revision;
use crate::config::Workdir;
use crate::manifest::Contents;
use crate::source::{self, Source, SourceKind};

pub struct Files<'a> {
    workdir: Workdir,
    /// A revision, and the working tree that serves the files which haven't changed since.
    past: Option<(&'a Revision, &'a Files<'a>)>,
    parsed: Mutex<HashMap<PathBuf, Arc<Contents>>>,
}

impl<'a> Files<'a> {
    pub fn on_disk(workdir: Workdir) -> Self {
        Self { workdir, past: None, parsed: Mutex::default() }
    }

    pub fn at(revision: &'a Revision, present: &'a Files) -> Self {
        Self { past: Some((revision, present)), ..Self::on_disk(present.workdir.clone()) }
    }

    pub fn workdir(&self) -> &Workdir {
        &self.workdir
    }

    pub fn revision(&self) -> Option<&'a Revision> {
        self.past.map(|(revision, _)| revision)
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.revision().map_or_else(|| path.is_file(), |revision| revision.has_file(path))
    }

    pub fn is_dir(&self, path: &Path) -> bool {
        self.revision().map_or_else(|| path.is_dir(), |revision| revision.has_directory(path))
    }

    /// What `reference` in `directory` leads to, with links resolved.
    pub fn join(&self, directory: &Path, reference: &str) -> PathBuf {
        self.workdir.absolute(&directory.join(reference))
    }

    pub fn read(&self, path: &Path) -> io::Result<Arc<Contents>> {
        if let Some(contents) = self.cache().get(path) {
            return Ok(contents.clone());
        }
        let (kind, bytes) = match self.past {
            Some((revision, present)) if revision.is_unchanged(path) => return present.read(path),
            Some((revision, _)) => (SourceKind::Revision(revision.name.clone()), revision.read(path)?),
            // Reading a pipe or a device could block for ever.
            None if path.exists() && !path.is_file() => return Err(io::Error::other("not a regular file")),
            None => (SourceKind::Disk, source::read_file(path)?),
        };
        // Parsing happens outside the lock; in a race, the first result is kept.
        let contents = Contents::read(Source::decode(self.workdir.relative(path), kind, bytes));
        Ok(self.cache().entry(path.to_owned()).or_insert(Arc::new(contents)).clone())
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<PathBuf, Arc<Contents>>> {
        self.parsed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
