//! What has changed since a revision, so that `--new-only` can leave the rest unrendered.

use std::path::Path;

use super::Files;
use super::git::Revision;
use crate::manifest::Object;

#[derive(Clone, Copy)]
pub struct Changes<'a>(pub &'a Revision);

impl Changes<'_> {
    /// Whether the file, or everything below the directory, is as it was.
    pub fn spare(self, path: &Path) -> bool {
        self.0.is_as_it_was(path)
    }

    /// Whether `deployer` may have changed. A rendered one comes from a root that has.
    pub fn touch(self, deployer: &Object, files: &Files) -> bool {
        let file = files.workdir().absolute(&deployer.root().place().location().source.path);
        deployer.origin().is_some() || !self.spare(&file)
    }
}
