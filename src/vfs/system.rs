//! The trait that every store of files implements. All paths are absolute.

use std::io;
use std::path::{Path, PathBuf};

use crate::source::SourceKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Directory,
    Link,
    /// A pipe, a socket or a device.
    Special,
}

pub type Entry = (PathBuf, Kind);

/// Tells a walk whether to enter a directory.
pub type Enters<'a> = &'a (dyn Fn(&Path) -> bool + Sync);

/// Identifies a file's content, where that differs from what the disk holds.
pub struct Version {
    /// Equal for equal content.
    pub id: String,
    pub kind: SourceKind,
}

pub trait FileSystem: Sync {
    /// A link at the end of `path` is not followed.
    fn kind(&self, path: &Path) -> Option<Kind>;

    /// `path` with its links resolved, or merely tidied if it leads nowhere.
    fn real(&self, path: &Path) -> PathBuf;

    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;

    fn children(&self, directory: &Path) -> io::Result<Vec<Entry>>;

    /// All below `directory` that git would commit, less the directories. Links are not followed.
    fn walk(&self, directory: &Path, enters: Enters) -> Vec<io::Result<Entry>>;

    /// `None` if the disk holds the same.
    fn version(&self, file: &Path) -> Option<Version>;

    /// Whether `path` is known to be on this machine only, so that a clone lacks it.
    fn is_untracked(&self, _path: &Path) -> bool {
        false
    }

    /// Whether `path` is missing only because it hasn't been added to git.
    fn is_unstaged(&self, _path: &Path) -> bool {
        false
    }
}
