//! The one way to files: the working tree or a git revision, each file read and parsed once.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use walkdir::WalkDir;

use super::Boundary;
use super::git::Revision;
use crate::config::{Workdir, normalise};
use crate::manifest::Contents;
use crate::source::{self, Source, SourceKind};

/// New contents for some files, by their paths from the working directory.
pub type Edited = BTreeMap<PathBuf, Vec<u8>>;

pub struct Files<'a> {
    workdir: Workdir,
    /// A revision, and the working tree that serves the files which haven't changed since.
    past: Option<(&'a Revision, &'a Files<'a>)>,
    /// Edits in memory, and the working tree that serves the other files.
    edits: Option<(&'a Edited, &'a Files<'a>)>,
    parsed: Mutex<HashMap<PathBuf, Arc<Contents>>>,
    /// The files and folders that were read, here or through any view of the working tree.
    read: Arc<Mutex<HashMap<PathBuf, Reading>>>,
}

/// How a file came to be read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    /// It may only have been met in a folder.
    Met,
    /// A kustomization or a release names it.
    Named,
}

impl<'a> Files<'a> {
    pub fn on_disk(workdir: Workdir) -> Self {
        Self { workdir, past: None, edits: None, parsed: Mutex::default(), read: Arc::default() }
    }

    /// The working tree again, with nothing parsed yet.
    fn view(&self) -> Self {
        Self { read: self.read.clone(), ..Self::on_disk(self.workdir.clone()) }
    }

    pub fn at(revision: &'a Revision, present: &'a Files) -> Self {
        let present = present.edits.map_or(present, |(_, on_disk)| on_disk);
        Self { past: Some((revision, present)), ..present.view() }
    }

    pub fn with_edits(edited: &'a Edited, on_disk: &'a Files) -> Self {
        Self { edits: Some((edited, on_disk)), ..on_disk.view() }
    }

    /// The file's contents, if they are edited in memory.
    pub fn edit_of(&self, path: &Path) -> Option<&'a [u8]> {
        self.edits?.0.get(&self.workdir.relative(path)).map(Vec::as_slice)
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

    /// What `reference` in `directory` leads to. As in Go's programs, `..` is resolved before links are.
    pub fn join(&self, directory: &Path, reference: &str) -> PathBuf {
        self.workdir.absolute(&normalise(&directory.join(reference)))
    }

    /// The file at `path`, or all files below it, links followed. The error is a link that leaves
    /// `boundary`.
    pub fn all_under(&self, path: &Path, boundary: &Boundary) -> Result<Vec<PathBuf>, PathBuf> {
        let top = self.workdir.absolute(path);
        let entries = WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| entry.file_name() != ".git");
        let mut found = Vec::new();
        for entry in entries.flatten() {
            if entry.path_is_symlink() && !boundary.allows_file(&self.workdir.absolute(entry.path()), &top) {
                return Err(entry.into_path());
            }
            if entry.file_type().is_file() {
                found.push(entry.into_path());
            }
        }
        if let Some(revision) = self.revision() {
            let is_archive = |file: &Path| file.extension().is_some_and(|extension| extension == "tgz");
            found.retain(|file| is_archive(file) || revision.has_file(&self.workdir.absolute(file)));
            found.extend(revision.files_under(path).cloned());
        }
        found.sort();
        found.dedup();
        Ok(found)
    }

    /// For the files and folders that a renderer reads itself.
    pub fn record(&self, reading: Reading, paths: impl IntoIterator<Item = PathBuf>) {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        for path in paths {
            read.entry(path).and_modify(|known| *known = reading.max(*known)).or_insert(reading);
        }
    }

    /// `None` if it wasn't read. `path` has its links resolved.
    pub fn reading_of(&self, path: &Path) -> Option<Reading> {
        let read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        let in_folder = || path.ancestors().any(|above| read.contains_key(above)).then_some(Reading::Met);
        read.get(path).copied().or_else(in_folder)
    }

    pub fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        let real = path.is_symlink().then(|| self.workdir.absolute(path));
        if let Some((real, folder)) = real.as_ref().zip(path.parent().map(|it| self.workdir.absolute(it)))
            && !Boundary::widest(&folder, &self.workdir).allows_file(real, &folder)
        {
            return Err(io::Error::other("it is a link that leaves the repository"));
        }
        self.record(Reading::Met, [real.unwrap_or_else(|| path.to_owned())]);
        if let Some(bytes) = self.edit_of(path) {
            return Ok(bytes.to_vec());
        }
        match self.revision().map(|revision| (revision, self.workdir.absolute(path))) {
            Some((revision, real)) if revision.has_file(&real) && !revision.is_unchanged(&real) => {
                revision.read(&real)
            }
            // Reading a pipe or a device could block for ever.
            _ if path.metadata().is_ok_and(|it| !it.is_file()) => Err(io::Error::other("not a regular file")),
            _ => source::read_file(path),
        }
    }

    /// The text alone, for a file that is no YAML until it is rendered.
    pub fn source(&self, path: &Path) -> io::Result<Arc<Source>> {
        let kind = match self.revision() {
            Some(revision) if !revision.has_file(&self.workdir.absolute(path)) => {
                return Err(io::ErrorKind::NotFound.into());
            }
            Some(revision) if !revision.is_unchanged(path) => SourceKind::Revision(revision.name.clone()),
            _ => SourceKind::Disk,
        };
        Ok(Source::decode(self.workdir.relative(path), kind, self.bytes(path)?))
    }

    pub fn read(&self, path: &Path) -> io::Result<Arc<Contents>> {
        if let Some((_, present)) = self.past.filter(|(revision, _)| revision.is_unchanged(path)) {
            return present.read(path);
        }
        if let Some((_, on_disk)) = self.edits.filter(|_| self.edit_of(path).is_none()) {
            return on_disk.read(path);
        }
        if let Some(contents) = self.cache().get(path) {
            return Ok(contents.clone());
        }
        // Parsing happens outside the lock; in a race, the first result is kept.
        let contents = Contents::read(self.source(path)?);
        Ok(self.cache().entry(path.to_owned()).or_insert(Arc::new(contents)).clone())
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<PathBuf, Arc<Contents>>> {
        self.parsed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
