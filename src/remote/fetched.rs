//! Opens what has been fetched, and remembers what was asked for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::address::{Address, may_be_range, without_logins};
use super::package::unpack;
use super::store::{Record, Sources};
use crate::memo::Memo;
use crate::vfs::{Boundary, Disk, FileSystem, Files, Memory, Workdir};

#[derive(Default)]
pub struct Remote {
    sources: Option<Sources>,
    opened: Memo<Address, Result<Arc<Fetched>, Absent>>,
    asked: Mutex<BTreeSet<Address>>,
}

#[derive(Clone)]
pub enum Absent {
    NotFetched,
    /// Why the repository doesn't have it.
    Missing(String),
}

pub struct Fetched {
    /// The chart's folder, the clone, or the file.
    pub top: PathBuf,
    /// A chart's version, the tag that a range stood for, or a commit.
    pub version: String,
    /// The files of a chart, or the one file. `None` for a clone, which is read from the disk.
    memory: Option<Memory<'static>>,
    disk: Disk,
}

impl Fetched {
    pub fn files(&self, workdir: &Workdir) -> Files<'_> {
        Files::new(
            self.memory.as_ref().map_or(&self.disk, |memory| memory as &dyn FileSystem),
            workdir.clone(),
        )
    }

    pub fn boundary(&self) -> Boundary {
        Boundary::of_download(&self.top)
    }

    /// The files of a chart, or the one file, by their paths below `top`.
    pub fn contents(&self) -> impl Iterator<Item = (&Path, &Vec<u8>)> {
        let all = self.memory.iter().flat_map(|memory| &memory.files);
        all.filter_map(|(path, bytes)| Some((path.strip_prefix(&self.top).ok()?, bytes)))
    }
}

impl Remote {
    pub fn new(sources: Option<Sources>) -> Self {
        Self { sources, ..Self::default() }
    }

    pub fn sources(&self) -> Option<&Sources> {
        self.sources.as_ref()
    }

    pub fn open(&self, address: &Address) -> Result<Arc<Fetched>, Absent> {
        self.opened.get(address.clone(), || {
            self.asked.lock().unwrap_or_else(PoisonError::into_inner).insert(address.clone());
            let sources = self.sources.as_ref().ok_or(Absent::NotFetched)?;
            match sources.get(address).ok_or(Absent::NotFetched)? {
                Record::Missing(reason) => Err(Absent::Missing(reason)),
                Record::Found { content, version } => {
                    read(sources, address, &content, version).map(Arc::new).ok_or(Absent::NotFetched)
                }
            }
        })
    }

    /// Every address that has been asked for, whether or not it was in the cache.
    pub fn asked(&self) -> BTreeSet<Address> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Forgets what was opened and asked for. To be called once more has been fetched.
    pub fn reopen(&self) {
        self.opened.clear();
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// What each range and each `latest` stands for.
    pub fn resolved_versions(&self) -> Vec<String> {
        let describe = |address: Address| match &address {
            Address::Chart { name, version, .. } if !address.is_pinned() => {
                let wanted = if version.is_empty() { "the latest" } else { version };
                Some(format!("{name} {} for {wanted}", self.open(&address).ok()?.version))
            }
            Address::Git { url, revision } if may_be_range(revision) => {
                Some(without_logins(&format!("{url} {} for {revision}", self.open(&address).ok()?.version)))
            }
            _ => None,
        };
        self.asked().into_iter().filter_map(describe).collect()
    }
}

fn read(sources: &Sources, address: &Address, content: &str, version: String) -> Option<Fetched> {
    let disk = Disk::default();
    let top = disk.real(&sources.path(content));
    let files = match address {
        Address::Git { .. } => {
            return sources.has_folder(content).then_some(Fetched { top, version, memory: None, disk });
        }
        Address::File(_) => [(top.clone(), sources.bytes(content)?)].into(),
        Address::Chart { .. } => unpack(&sources.bytes(content)?)
            .ok()?
            .into_iter()
            .map(|(path, bytes)| (top.join(path), bytes))
            .collect(),
    };
    Some(Fetched { top, version, memory: Some(Memory { files, below: None }), disk })
}
