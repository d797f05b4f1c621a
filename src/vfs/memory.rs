//! Files held in memory: a whole repository, or edits on top of other files.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::paths::normalise;
use super::system::{Enters, Entry, FileSystem, Kind, Version};
use crate::source::SourceKind;
use crate::text;

pub struct Memory<'a> {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// The file system for every other path.
    pub below: Option<&'a dyn FileSystem>,
}

impl Memory<'_> {
    fn files_under<'m>(&'m self, directory: &'m Path) -> impl Iterator<Item = &'m PathBuf> {
        let later = self.files.range(directory.to_owned()..).map(|(path, _)| path);
        later.take_while(move |path| path.starts_with(directory)).filter(move |path| *path != directory)
    }
}

impl FileSystem for Memory<'_> {
    fn kind(&self, path: &Path) -> Option<Kind> {
        if self.files.contains_key(path) {
            return Some(Kind::File);
        }
        let own = || self.files_under(path).next().map(|_| Kind::Directory);
        self.below.and_then(|below| below.kind(path)).or_else(own)
    }

    fn real(&self, path: &Path) -> PathBuf {
        self.below.map_or_else(|| normalise(path), |below| below.real(path))
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        match self.files.get(file) {
            Some(bytes) => Ok(bytes.clone()),
            None => self.below.ok_or(io::ErrorKind::NotFound)?.read(file),
        }
    }

    fn children(&self, directory: &Path) -> io::Result<Vec<Entry>> {
        let below = self.below.filter(|below| below.kind(directory).is_some());
        let mut children = BTreeMap::from_iter(below.map_or(Ok(Vec::new()), |it| it.children(directory))?);
        for file in self.files_under(directory) {
            let child = file.ancestors().find(|above| above.parent() == Some(directory)).unwrap_or(file);
            children.insert(child.to_owned(), if child == file { Kind::File } else { Kind::Directory });
        }
        Ok(children.into_iter().collect())
    }

    fn walk(&self, directory: &Path, enters: Enters) -> Vec<io::Result<Entry>> {
        let below = self.below.filter(|below| below.kind(directory).is_some());
        let mut entries = below.map(|below| below.walk(directory, enters)).unwrap_or_default();
        let is_new = |file: &&PathBuf| self.below.is_none_or(|below| below.kind(file).is_none());
        let is_reached =
            |file: &&PathBuf| file.ancestors().skip(1).take_while(|it| *it != directory).all(enters);
        let own = self.files_under(directory).filter(is_new).filter(is_reached);
        entries.extend(own.map(|file| Ok((file.clone(), Kind::File))));
        entries
    }

    fn version(&self, file: &Path) -> Option<Version> {
        match self.files.get(file) {
            Some(bytes) => Some(Version { id: text::digest([bytes]), kind: SourceKind::Disk }),
            None => self.below?.version(file),
        }
    }

    fn is_untracked(&self, path: &Path) -> bool {
        self.below.is_some_and(|below| below.is_untracked(path))
    }

    fn is_unstaged(&self, path: &Path) -> bool {
        self.below.is_some_and(|below| below.is_unstaged(path))
    }
}
