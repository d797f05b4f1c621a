//! What the server asks of the rest of kubehazard.

use std::path::PathBuf;

use anyhow::Result;

use super::analysis::Analysis;
use crate::finding::Finding;
use crate::fix::Edited;

/// Each method works on `folders`, with the `edited` files in place of the disk's.
pub trait Backend: Send + Sync {
    fn check(&self, folders: &[PathBuf], edited: Edited) -> Result<Analysis>;

    /// Tries the fix of `finding` alone, as `--fix` would. The error says why it must not be applied.
    fn try_fix(&self, folders: &[PathBuf], edited: Edited, finding: &Finding) -> Result<()>;
}
