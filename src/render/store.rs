//! The cache of renders on disk, with one file for each. An entry that can't be read is rendered again.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::vfs::CacheFolder;
use crate::{interrupt, text, vfs};

const MAX_BYTES: u64 = 512 << 20;

pub struct Store {
    folder: CacheFolder,
    has_grown: AtomicBool,
    problem: OnceLock<String>,
}

impl Store {
    pub fn within(cache: &Path) -> Self {
        let folder = CacheFolder::new(cache.join("renders"), "render");
        Self { folder, has_grown: AtomicBool::new(false), problem: OnceLock::new() }
    }

    /// The first thing that went wrong, if anything did.
    pub fn problem(&self) -> Option<&str> {
        self.problem.get().map(String::as_str)
    }

    /// A file holds a checksum, a line break and the output.
    pub(super) fn get(&self, key: &str) -> Option<String> {
        let path = self.path(key);
        let content = String::from_utf8(vfs::read_file(&path).ok()?).unwrap_or_default();
        let Some((_, output)) =
            content.split_once('\n').filter(|(sum, output)| *sum == checksum(key, output))
        else {
            self.problem.get_or_init(|| format!("{} is damaged, so it was rendered again", path.display()));
            return None;
        };
        CacheFolder::mark_used(&path);
        Some(output.to_owned())
    }

    pub(super) fn put(&self, key: &str, output: &str) {
        match interrupt::uninterrupted(|| self.write(key, output)) {
            Ok(()) => self.has_grown.store(true, Ordering::Relaxed),
            Err(error) => {
                let folder = self.folder.path().display();
                self.problem
                    .get_or_init(|| format!("cannot write to the cache in {folder}: {}", error.kind()));
            }
        }
    }

    /// Writes atomically. Only the owner can read the file, as it may hold Secrets.
    fn write(&self, key: &str, output: &str) -> io::Result<()> {
        self.folder.create()?;
        let mut file = self.folder.temporary_file()?;
        write!(file, "{}\n{output}", checksum(key, output))?;
        file.persist(self.path(key))?;
        Ok(())
    }

    /// Shrinks the cache to its limit, if this run has added to it.
    pub fn trim(&self) {
        if self.has_grown.load(Ordering::Relaxed) {
            let _ = self.shrink_to(MAX_BYTES);
        }
    }

    /// Removes the least recently used renders that exceed `limit`, and returns their number.
    pub fn shrink_to(&self, limit: u64) -> io::Result<usize> {
        let (mut kept, mut removed) = (0, 0);
        for (_, size, path) in self.folder.most_recent_first()? {
            kept += size.max(1);
            if kept > limit {
                fs::remove_file(path)?;
                removed += 1;
            }
        }
        Ok(removed)
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.entry(key)
    }
}

fn checksum(key: &str, output: &str) -> String {
    text::digest([key, output])
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn what_was_used_least_lately_goes_first_and_other_files_stay() {
        let cache = tempfile::tempdir().unwrap();
        let store = Store::within(cache.path());
        for key in ["a", "b", "c"] {
            store.put(key, "kind: ConfigMap");
            let file = File::open(store.path(key)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
        }
        fs::write(store.folder.path().join("notes.txt"), "mine").unwrap();
        assert!(store.get("a").is_some());
        assert_eq!(store.shrink_to(store.path("a").metadata().unwrap().len()).unwrap(), 2);
        assert_eq!(["a", "b", "c"].map(|key| store.get(key).is_some()), [true, false, false]);
        assert_eq!(store.shrink_to(0).unwrap(), 1);
        assert!(store.folder.path().join("notes.txt").exists());
    }

    #[test]
    fn a_file_under_another_key_counts_as_damaged() {
        let cache = tempfile::tempdir().unwrap();
        let store = Store::within(cache.path());
        store.put("a", "kind: ConfigMap");
        fs::rename(store.path("a"), store.path("b")).unwrap();
        assert_eq!(store.get("b"), None);
        assert!(store.problem().unwrap().contains("is damaged"));
    }
}
