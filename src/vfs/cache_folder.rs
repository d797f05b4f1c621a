//! A folder of the cache, as both renders and downloads use one.

use std::fs::{DirBuilder, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::{NamedTempFile, TempDir};

/// The user chooses where the cache is, so other files may lie beside ours. Ours are those with `extension`.
pub struct CacheFolder {
    path: PathBuf,
    extension: &'static str,
}

impl CacheFolder {
    pub fn new(path: PathBuf, extension: &'static str) -> Self {
        Self { path, extension }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn entry(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(self.extension)
    }

    /// Only the owner can enter the folder, as it may hold Secrets or a private repository.
    pub fn create(&self) -> io::Result<()> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.path)
    }

    /// The file has our extension, so that one which a killed run leaves behind is evicted in time.
    pub fn temporary_file(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new().suffix(&format!(".{}", self.extension)).tempfile_in(&self.path)
    }

    pub fn temporary_folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().suffix(&format!(".{}", self.extension)).tempdir_in(&self.path)
    }

    /// Moves `entry` to the front of [`Self::most_recent_first`].
    pub fn mark_used(entry: &Path) {
        let _ = File::open(entry).and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// Each of our entries, with when it was last used and the size of the entry itself.
    pub fn most_recent_first(&self) -> io::Result<Vec<(SystemTime, u64, PathBuf)>> {
        let entries = match self.path.read_dir() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.flatten(),
        };
        let is_ours = |entry: &DirEntry| entry.path().extension().is_some_and(|it| it == self.extension);
        let describe = |entry: DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), entry.path()))
        };
        let mut all: Vec<_> = entries.filter(is_ours).filter_map(describe).collect();
        all.sort_by(|one, other| other.cmp(one));
        Ok(all)
    }
}
