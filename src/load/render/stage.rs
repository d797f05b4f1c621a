//! A temporary directory for one render, so that nothing is ever written into the repository.

use std::io;
use std::path::{Component, Path, PathBuf};

use crate::interrupt::ScratchFolder;
use crate::load::Files;

pub struct Stage {
    scratch: ScratchFolder,
    /// Where the copies lie, if the render doesn't read the working tree.
    mirror: Option<PathBuf>,
    workdir: PathBuf,
}

impl Stage {
    pub fn in_place(files: &Files) -> io::Result<Self> {
        Ok(Self { scratch: ScratchFolder::new()?, mirror: None, workdir: files.workdir().path().to_owned() })
    }

    /// For copies that are laid out as the files are on disk, so that relative paths still lead to them.
    pub fn for_copies(files: &Files) -> io::Result<Self> {
        let mut stage = Self::in_place(files)?;
        stage.mirror = Some(stage.scratch().join("files"));
        Ok(stage)
    }

    /// Adds a file to the copies, as if it lay at `path`.
    pub fn put(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let copy = self.mirror.as_ref().map(|_| self.path(path)).ok_or(io::ErrorKind::Unsupported)?;
        self.scratch.write(&copy, bytes)
    }

    /// Where the program finds `path`.
    pub fn path(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|component| matches!(component, Component::Normal(_)));
        self.mirror.as_ref().map_or_else(|| path.to_owned(), |mirror| mirror.join(names.collect::<PathBuf>()))
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Writes a file of our own making.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.scratch.write(&self.scratch().join(name), text.as_bytes())
    }

    /// A program's message, with paths as the user knows them.
    pub fn without_own_paths(&self, message: &str) -> String {
        let mut message = message.to_owned();
        let workdir = self.workdir.parent().map(|_| self.workdir.join(""));
        for prefix in [self.mirror.as_deref(), Some(self.scratch()), workdir.as_deref()].into_iter().flatten()
        {
            message = message.replace(&*prefix.to_string_lossy(), "");
        }
        message
    }
}
