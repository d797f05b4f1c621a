//! A file system as the rest of the program uses it: links stay inside the repository, and each
//! version of a file is parsed once.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::boundary::Boundary;
use super::paths::{Workdir, normalise};
use super::system::{FileSystem, Kind, Version};
use crate::manifest::Contents;
use crate::memo::Memo;
use crate::source::{Source, SourceKind};

/// A path that is relative starts from the working directory.
#[derive(Clone)]
pub struct Files<'a> {
    pub system: &'a dyn FileSystem,
    shared: Arc<Shared>,
}

/// The state that all versions of the files share in one run.
struct Shared {
    workdir: Workdir,
    parsed: Memo<Key, Parsed>,
    /// The files and folders that were read.
    read: Mutex<HashMap<PathBuf, Reading>>,
}

/// A path, and its version where that isn't the disk's.
type Key = (OsString, Option<String>);
type Parsed = Result<Arc<Contents>, Arc<io::Error>>;

/// How a file came to be read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    /// The file may only have been found by walking a folder.
    Met,
    /// A kustomization or a release names it.
    Named,
}

impl<'a> Files<'a> {
    pub fn new(system: &'a dyn FileSystem, workdir: Workdir) -> Self {
        Self { system, shared: Arc::new(Shared { workdir, parsed: Memo::default(), read: Mutex::default() }) }
    }

    /// Another version of the same files. Those that are the same in both are not parsed again.
    pub fn in_version<'b>(&self, system: &'b dyn FileSystem) -> Files<'b> {
        Files { system, shared: self.shared.clone() }
    }

    pub fn workdir(&self) -> &Workdir {
        &self.shared.workdir
    }

    /// Absolute, and with its links resolved.
    pub fn real(&self, path: &Path) -> PathBuf {
        self.system.real(&self.workdir().path().join(path))
    }

    /// What `reference` in `directory` leads to. As in Go's programs, `..` is resolved before links are.
    pub fn join(&self, directory: &Path, reference: &str) -> PathBuf {
        self.real(&normalise(&directory.join(reference)))
    }

    /// The kind of what `path` leads to, with links followed.
    pub fn kind(&self, path: &Path) -> Option<Kind> {
        match self.system.kind(&self.workdir().path().join(path))? {
            Kind::Link => self.system.kind(&self.real(path)).filter(|kind| *kind != Kind::Link),
            kind => Some(kind),
        }
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.kind(path) == Some(Kind::File)
    }

    pub fn is_dir(&self, path: &Path) -> bool {
        self.kind(path) == Some(Kind::Directory)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    /// The boundary of the repository that holds `path`.
    pub fn boundary(&self, path: &Path) -> Boundary {
        Boundary::of(path, self.workdir(), self.system)
    }

    /// The furthest that a file in `directory` may reach, whichever paths are being checked.
    pub fn widest_boundary(&self, directory: &Path) -> Boundary {
        self.boundary(directory).with_superprojects(self.system)
    }

    /// The file at `path`, or all files below it, sorted, with links followed. The error is a link
    /// that leaves `boundary`.
    pub fn all_under(&self, path: &Path, boundary: &Boundary) -> Result<Vec<PathBuf>, PathBuf> {
        let top = self.real(path);
        let mut found = Vec::new();
        // Each path comes with the real paths of the directories that lead to it, to detect a loop.
        let mut pending = vec![(path.to_owned(), self.system.kind(path), Vec::new())];
        while let Some((path, own_kind, mut trail)) = pending.pop() {
            let is_link = own_kind == Some(Kind::Link);
            let kind = if is_link { self.kind(&path) } else { own_kind };
            if is_link && kind.is_some() && !boundary.allows_file(&self.real(&path), &top) {
                return Err(path);
            }
            match kind {
                Some(Kind::File) => found.push(path),
                Some(Kind::Directory) if !trail.contains(&self.real(&path)) => {
                    trail.push(self.real(&path));
                    for (child, kind) in self.system.children(&self.real(&path)).unwrap_or_default() {
                        let name = child.file_name().filter(|name| *name != ".git");
                        pending.extend(name.map(|name| (path.join(name), Some(kind), trail.clone())));
                    }
                }
                _ => {}
            }
        }
        found.sort();
        Ok(found)
    }

    pub fn record(&self, reading: Reading, paths: impl IntoIterator<Item = PathBuf>) {
        let mut read = self.shared.read.lock().unwrap_or_else(PoisonError::into_inner);
        for path in paths {
            read.entry(path).and_modify(|known| *known = reading.max(*known)).or_insert(reading);
        }
    }

    /// `None` if it wasn't read in any version. `path` has its links resolved.
    pub fn reading_of(&self, path: &Path) -> Option<Reading> {
        let read = self.shared.read.lock().unwrap_or_else(PoisonError::into_inner);
        let in_folder = || path.ancestors().any(|above| read.contains_key(above)).then_some(Reading::Met);
        read.get(path).copied().or_else(in_folder)
    }

    pub fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = self.workdir().path().join(path);
        self.bytes_of(self.system.kind(&path), path)
    }

    fn bytes_of(&self, mut kind: Option<Kind>, mut path: PathBuf) -> io::Result<Vec<u8>> {
        if kind == Some(Kind::Link) {
            let (real, folder) = (self.real(&path), self.real(path.parent().unwrap_or(&path)));
            if !self.widest_boundary(&folder).allows_file(&real, &folder) {
                return Err(io::Error::other("it is a link that leaves the repository"));
            }
            (kind, path) = (self.system.kind(&real), real);
        }
        self.record(Reading::Met, [path.clone()]);
        match kind {
            // Reading a pipe or a device could block for ever.
            Some(Kind::Special | Kind::Directory) => Err(io::Error::other("not a regular file")),
            _ => self.system.read(&path),
        }
    }

    /// The text alone, for a file that is no YAML until it is rendered.
    pub fn source(&self, path: &Path) -> io::Result<Arc<Source>> {
        let version = self.system.version(path);
        match self.shared.parsed.peek(&key_of(path, version.as_ref())) {
            // Another version may have the file that this one lacks.
            Some(Ok(contents)) if self.exists(path) => Ok(contents.source.clone()),
            _ => Ok(self.decode(path, version, self.bytes(path)?)),
        }
    }

    fn decode(&self, path: &Path, version: Option<Version>, bytes: Vec<u8>) -> Arc<Source> {
        Source::decode(self.workdir().relative(path), version.map_or(SourceKind::Disk, |it| it.kind), bytes)
    }

    /// `path` is absolute.
    pub fn read(&self, path: &Path) -> io::Result<Arc<Contents>> {
        let (kind, version) = (self.system.kind(path), self.system.version(path));
        let key = key_of(path, version.as_ref());
        let parse = || {
            let bytes = self.bytes_of(kind, path.to_owned())?;
            Ok(Arc::new(Contents::read(self.decode(path, version, bytes))))
        };
        // Another version may have the file that this one lacks.
        if kind.is_none() || (kind == Some(Kind::Link) && !self.exists(path)) {
            return parse();
        }
        let parsed = self.shared.parsed.get(key, || parse().map_err(Arc::new));
        parsed.map_err(|error| io::Error::new(error.kind(), error))
    }
}

fn key_of(path: &Path, version: Option<&Version>) -> Key {
    (path.as_os_str().to_owned(), version.map(|version| version.id.clone()))
}
