//! What the server asks of the rest of kubehazard.

use std::path::PathBuf;

use anyhow::Result;
use foldhash::HashSet;

use super::analysis::Analysis;
use crate::fix::Edited;

/// Each method works on `folders`, with the `edited` files in place of the disk's.
pub trait Backend: Send + Sync {
    fn check(&self, folders: &[PathBuf], edited: Edited) -> Result<Analysis>;

    /// Tries the fixes of `findings` as `--fix` would, and returns those findings whose fix fails. A finding
    /// is named by its [key](crate::finding::Finding::key_in_file).
    fn unsound_fixes(
        &self,
        folders: &[PathBuf],
        edited: Edited,
        findings: &HashSet<String>,
    ) -> Result<HashSet<String>>;
}
