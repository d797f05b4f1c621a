//! What has been fetched, on disk. Content is named by its digest and never changes. A small record
//! leads from each address to it, and is replaced in one step, so two runs at once are safe.
#![expect(clippy::disallowed_methods, reason = "the cache is no part of the repository")]

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::address::Address;
use crate::interrupt::{self, ScratchFolder};
use crate::vfs::CacheFolder;
use crate::{text, vfs};

const MAX_BYTES: u64 = 2 << 30;
/// An entry that was used this recently is never evicted.
const IN_USE: Duration = Duration::from_secs(3600);
const EXTENSION: &str = "source";

#[derive(Serialize, Deserialize)]
pub(super) enum Record {
    Found {
        content: String,
        version: String,
    },
    /// The repository answered that it has no such chart or version.
    Missing(String),
}

pub struct Sources {
    folder: CacheFolder,
    /// Deletes `folder` at the end of the run, if it is a temporary one.
    _scratch: Option<ScratchFolder>,
}

impl Sources {
    pub fn within(cache: &Path) -> Self {
        let path = std::path::absolute(cache).unwrap_or_default().join("sources");
        Self { folder: CacheFolder::new(path, EXTENSION), _scratch: None }
    }

    /// For when the cache can't be written.
    pub fn for_one_run() -> io::Result<Self> {
        let scratch = ScratchFolder::new()?;
        Ok(Self { folder: CacheFolder::new(scratch.path().to_owned(), EXTENSION), _scratch: Some(scratch) })
    }

    /// Creates the cache, and a temporary folder in it.
    pub fn create(&self) -> io::Result<TempDir> {
        self.folder.create()?;
        self.folder.temporary_folder()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.entry(name)
    }

    fn record_of(&self, address: &Address) -> PathBuf {
        self.path(&text::digest([format!("{address:?}")]))
    }

    pub(super) fn get(&self, address: &Address) -> Option<Record> {
        let record = serde_json::from_slice(&vfs::read_file(&self.record_of(address)).ok()?).ok()?;
        let content = match &record {
            Record::Found { content, .. } if is_digest(content) => Some(self.path(content)),
            Record::Found { .. } => return None,
            Record::Missing(_) => None,
        };
        for path in content.into_iter().chain([self.record_of(address)]) {
            CacheFolder::mark_used(&path);
        }
        Some(record)
    }

    /// `None` if it is gone or damaged.
    pub(super) fn bytes(&self, content: &str) -> Option<Vec<u8>> {
        vfs::read_file(&self.path(content)).ok().filter(|bytes| text::digest([bytes]) == content)
    }

    pub fn put_bytes(&self, address: &Address, version: &str, bytes: &[u8]) -> io::Result<()> {
        let content = text::digest([bytes]);
        self.write(&self.path(&content), bytes)?;
        self.put(address, &Record::Found { content, version: version.to_owned() })
    }

    /// Whether the folder with this digest is there, and undamaged.
    pub(super) fn has_folder(&self, content: &str) -> bool {
        digest_of_folder(&self.path(content)).is_ok_and(|digest| digest == content)
    }

    /// Moves `folder` into the cache. It must lie in a temporary folder from [`Self::create`].
    pub fn put_folder(&self, address: &Address, version: &str, folder: &Path) -> io::Result<()> {
        let content = digest_of_folder(folder)?;
        let path = self.path(&content);
        // If the place is taken, then by the same files or by a damaged copy of them.
        if fs::rename(folder, &path).is_err() && !self.has_folder(&content) {
            let _ = fs::rename(&path, self.create()?.path().join("damaged"));
            // Another run may have got there first.
            fs::rename(folder, &path)
                .or_else(|error| if self.has_folder(&content) { Ok(()) } else { Err(error) })?;
        }
        self.put(address, &Record::Found { content, version: version.to_owned() })
    }

    pub fn put_missing(&self, address: &Address, reason: &str) -> io::Result<()> {
        self.put(address, &Record::Missing(reason.to_owned()))
    }

    fn put(&self, address: &Address, record: &Record) -> io::Result<()> {
        self.write(&self.record_of(address), &serde_json::to_vec(record)?)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        interrupt::uninterrupted(|| {
            let mut file = self.folder.temporary_file()?;
            file.write_all(bytes)?;
            if path.is_dir() {
                fs::remove_dir_all(path)?;
            }
            file.persist(path).map(drop).map_err(io::Error::from)
        })
    }

    pub fn trim(&self) {
        let _ = self.shrink_to(MAX_BYTES, IN_USE);
    }

    pub fn clean(&self) -> io::Result<()> {
        self.shrink_to(0, Duration::ZERO)
    }

    /// Removes the least recently used entries that exceed `limit`, but none that was used within `in_use`.
    fn shrink_to(&self, limit: u64, in_use: Duration) -> io::Result<()> {
        let mut kept = 0;
        for (used, _, path) in self.folder.most_recent_first()? {
            kept += Self::size_of(&path).max(1);
            if kept > limit && used.elapsed().unwrap_or_default() >= in_use {
                if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?;
            }
        }
        Ok(())
    }

    /// Of a file, or of all below a folder.
    fn size_of(path: &Path) -> u64 {
        walkdir::WalkDir::new(path)
            .into_iter()
            .flatten()
            .filter_map(|it| Some(it.metadata().ok()?.len()))
            .sum()
    }
}

fn is_digest(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|it| it.is_ascii_hexdigit())
}

/// Hashes every name below `folder`, with each file's content and each link's target.
fn digest_of_folder(folder: &Path) -> io::Result<String> {
    let mut digests = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let (kind, content) = match entry.file_type() {
            kind if kind.is_file() => ("file", vfs::read_file(entry.path())?),
            kind if kind.is_symlink() => {
                ("link", fs::read_link(entry.path())?.into_os_string().into_encoded_bytes())
            }
            _ => ("folder", Vec::new()),
        };
        let name = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
        digests.push(text::digest([kind.as_bytes(), name.as_os_str().as_encoded_bytes(), &content]));
    }
    Ok(text::digest(digests))
}
