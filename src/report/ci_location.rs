//! Locations as CI services want them: relative to the repository, and a file only if they are one.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::source::{Location, Position, SourceKind};
use crate::vfs::{Workdir, normalise};

/// The directory to which CI formats' paths are relative.
pub struct Root {
    workdir: PathBuf,
    root: Workdir,
}

pub(super) struct CiLocation {
    /// A file's path. Other text is marked, so that no service takes it for a file of the checkout.
    pub name: String,
    pub is_file: bool,
    pub start: Position,
    pub end: Position,
}

impl Root {
    /// Both paths are absolute.
    pub fn new(workdir: &Path, repository: Option<PathBuf>) -> Self {
        Self { workdir: workdir.to_owned(), root: Workdir::at(repository.as_deref().unwrap_or(workdir)) }
    }

    pub(super) fn locate(&self, location: &Location) -> CiLocation {
        let source = &location.source;
        let name = match &source.kind {
            SourceKind::Disk | SourceKind::Staged => self.path(&source.path),
            SourceKind::Stdin => format!("<{}>", source.name().trim_matches(['<', '>'])),
            SourceKind::Revision(revision) => format!("{revision}:{}", self.path(&source.path)),
            SourceKind::Rendered => format!("{} (rendered)", self.path(&source.path)),
        };
        CiLocation {
            name,
            is_file: matches!(source.kind, SourceKind::Disk | SourceKind::Staged),
            start: location.start(),
            end: location.end(),
        }
    }

    fn path(&self, shown: &Path) -> String {
        self.root.show(&normalise(&self.workdir.join(shown)))
    }
}

impl fmt::Display for CiLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.start.line)
    }
}
