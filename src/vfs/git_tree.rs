//! The files of a commit or of git's index, at their paths in the work tree.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;
use foldhash::HashMap;

use super::disk::Disk;
use super::git::{Blobs, Listed, Repository};
use super::paths::{is_within, normalise};
use super::system::{Enters, Entry, FileSystem, Kind, Version};
use crate::source::SourceKind;

const LINK_MODE: &str = "120000";
const SUBMODULE_MODE: &str = "160000";
/// As on Linux. A path that passes more links is taken for a loop.
const MAX_LINKS: usize = 40;

/// The files of a commit or of the index. Some paths that git doesn't hold are read from the disk instead:
/// those outside the work tree, those that git ignores, such as a generator's `.env`, and those that
/// [`Self::with_local`] picks. A walk leaves all of those out.
pub struct GitTree {
    disk: Disk,
    source_kind: SourceKind,
    nodes: HashMap<PathBuf, Node>,
    /// The repository's, and then those of its submodules.
    blobs: Vec<Blobs>,
    ignored: OnceLock<BTreeSet<PathBuf>>,
    is_local: Box<dyn Fn(&Path) -> bool + Send + Sync>,
}

enum Node {
    File { id: String, blobs: usize, is_checked_out: bool },
    Link(PathBuf),
    Directory(Vec<PathBuf>),
}

impl GitTree {
    /// `name` is how findings refer to `commit`.
    pub fn of_commit(repository: &Repository, commit: &str, name: &str) -> Result<Self> {
        Self::new(repository, SourceKind::Revision(name.to_owned()), repository.list_commit(commit)?)
    }

    /// What `git commit` would commit.
    pub fn of_index(repository: &Repository) -> Result<Self> {
        Self::new(repository, SourceKind::Staged, repository.list_index()?)
    }

    /// The files that git tracks, as they are on disk.
    pub fn of_tracked(repository: &Repository) -> Result<Self> {
        let mut listing = repository.list_index()?;
        let disk = Disk::default();
        listing.retain(|entry| entry.is_checked_out || disk.kind(&entry.path).is_some());
        let mut tree = Self::new(repository, SourceKind::Staged, listing)?;
        for (path, node) in &mut tree.nodes {
            match node {
                Node::File { is_checked_out, .. } => *is_checked_out = true,
                Node::Link(target) => *target = path.read_link().unwrap_or(target.clone()),
                Node::Directory(_) => {}
            }
        }
        Ok(tree)
    }

    pub fn with_local(self, is_local: impl Fn(&Path) -> bool + Send + Sync + 'static) -> Self {
        Self { is_local: Box::new(is_local), ..self }
    }

    fn new(repository: &Repository, source_kind: SourceKind, listing: Vec<Listed>) -> Result<Self> {
        let mut tree = Self {
            disk: Disk::default(),
            source_kind,
            nodes: HashMap::from_iter([(repository.root.clone(), Node::Directory(Vec::new()))]),
            blobs: Vec::new(),
            ignored: OnceLock::new(),
            is_local: Box::new(|_| false),
        };
        tree.add(repository.clone(), listing)?;
        Ok(tree)
    }

    fn add(&mut self, repository: Repository, listing: Vec<Listed>) -> Result<()> {
        let blobs = self.blobs.len();
        self.blobs.push(Blobs::of(repository));
        for Listed { path, mode, id, is_checked_out } in listing {
            match mode.as_str() {
                SUBMODULE_MODE => self.add_submodule(&path, &id)?,
                LINK_MODE => {
                    let target = self.blobs[blobs].read(&id).unwrap_or_default();
                    self.insert(path, Node::Link(String::from_utf8_lossy(&target).into_owned().into()));
                }
                _ => self.insert(path, Node::File { id, blobs, is_checked_out }),
            }
        }
        Ok(())
    }

    /// A submodule that isn't checked out, or whose clone lacks the commit, is an empty directory.
    fn add_submodule(&mut self, path: &Path, commit: &str) -> Result<()> {
        self.insert(path.to_owned(), Node::Directory(Vec::new()));
        let has_commit = |clone: &PathBuf| {
            self.disk.kind(&clone.join(".git")).is_some()
                && Repository::submodule(clone).commit(commit).is_some()
        };
        // After `git mv`, its clone is at another path.
        let index =
            if self.disk.kind(path).is_none() { self.blobs[0].repository.list_index()? } else { Vec::new() };
        let others = index.into_iter().filter(|entry| entry.mode == SUBMODULE_MODE).map(|entry| entry.path);
        let Some(clone) = [path.to_owned()].into_iter().chain(others).find(has_commit) else { return Ok(()) };
        let submodule = Repository::submodule(&clone);
        let mut listing = submodule.list_commit(commit)?;
        for entry in listing.iter_mut().filter(|_| clone != path) {
            entry.path = path.join(entry.path.strip_prefix(&clone)?);
            entry.is_checked_out = false;
        }
        self.add(submodule, listing)
    }

    fn insert(&mut self, path: PathBuf, node: Node) {
        let Some(parent) = path.parent().filter(|_| !self.nodes.contains_key(&path)) else { return };
        if !self.nodes.contains_key(parent) {
            self.insert(parent.to_owned(), Node::Directory(Vec::new()));
        }
        if let Some(Node::Directory(children)) = self.nodes.get_mut(parent) {
            children.push(path.clone());
        }
        self.nodes.insert(path, node);
    }

    fn is_on_disk_only(&self, path: &Path) -> bool {
        let is_ignored = || {
            let ignored = self.ignored.get_or_init(|| {
                self.blobs.iter().flat_map(|blobs| blobs.repository.ignored().unwrap_or_default()).collect()
            });
            path.ancestors().any(|above| ignored.contains(above))
        };
        !self.nodes.contains_key(path)
            && self.disk.kind(path).is_some()
            && (!is_within(path, &self.blobs[0].repository.root) || (self.is_local)(path) || is_ignored())
    }

    /// `None` if it leads nowhere.
    fn resolve(&self, path: &Path, links_left: &mut usize) -> Option<PathBuf> {
        let mut real = PathBuf::new();
        for component in path.components() {
            let parent = real;
            real = normalise(&parent.join(component));
            let target = match self.nodes.get(&real) {
                Some(Node::Link(target)) => target.clone(),
                Some(_) => continue,
                None if self.blobs[0].repository.root.starts_with(&real) => continue,
                None if !self.is_on_disk_only(&real) => return None,
                None => match real.read_link() {
                    Ok(target) => target,
                    Err(_) => continue,
                },
            };
            *links_left = links_left.checked_sub(1)?;
            real = self.resolve(&parent.join(target), links_left)?;
        }
        Some(real)
    }

    /// The blob of `file`, unless the disk holds the same. A sparse checkout leaves files out.
    fn blob(&self, file: &Path) -> Option<(&Blobs, &str)> {
        let Node::File { id, blobs, is_checked_out } = self.nodes.get(file)? else { return None };
        (!is_checked_out || self.disk.kind(file) != Some(Kind::File))
            .then(|| (&self.blobs[*blobs], id.as_str()))
    }

    fn tracked_children(&self, directory: &Path) -> impl Iterator<Item = Entry> {
        let children = match self.nodes.get(directory) {
            Some(Node::Directory(children)) => &children[..],
            _ => &[],
        };
        children.iter().filter_map(|child| Some((child.clone(), self.kind(child)?)))
    }
}

impl FileSystem for GitTree {
    fn kind(&self, path: &Path) -> Option<Kind> {
        let own = |path: &Path| match self.nodes.get(path) {
            Some(Node::File { .. }) => Some(Kind::File),
            Some(Node::Link(_)) => Some(Kind::Link),
            Some(Node::Directory(_)) => Some(Kind::Directory),
            None => self.is_on_disk_only(path).then(|| self.disk.kind(path))?,
        };
        match path.parent().zip(path.file_name()) {
            Some((parent, name)) if !matches!(self.nodes.get(parent), Some(Node::Directory(_))) => {
                own(&self.resolve(parent, &mut { MAX_LINKS })?.join(name))
            }
            _ => own(path),
        }
    }

    fn real(&self, path: &Path) -> PathBuf {
        match self.nodes.get(path) {
            Some(Node::File { .. } | Node::Directory(_)) => normalise(path),
            _ => self.resolve(path, &mut { MAX_LINKS }).unwrap_or_else(|| normalise(path)),
        }
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let file = self.real(file);
        match self.blob(&file) {
            Some((blobs, id)) => blobs.read(id),
            None if self.kind(&file) == Some(Kind::File) => self.disk.read(&file),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn children(&self, directory: &Path) -> io::Result<Vec<Entry>> {
        let mut local = self.disk.children(directory).unwrap_or_default();
        local.retain(|(path, _)| self.is_on_disk_only(path));
        Ok(self.tracked_children(directory).chain(local).collect())
    }

    fn walk(&self, directory: &Path, enters: Enters) -> Vec<io::Result<Entry>> {
        let below = self.tracked_children(directory).flat_map(|(path, kind)| match kind {
            Kind::Directory if enters(&path) => self.walk(&path, enters),
            Kind::Directory => Vec::new(),
            _ => vec![Ok((path, kind))],
        });
        below.collect()
    }

    fn version(&self, file: &Path) -> Option<Version> {
        let (_, id) = self.blob(&self.real(file))?;
        Some(Version { id: id.to_owned(), kind: self.source_kind.clone() })
    }

    fn is_untracked(&self, path: &Path) -> bool {
        self.is_on_disk_only(path)
    }

    fn is_unstaged(&self, path: &Path) -> bool {
        self.source_kind == SourceKind::Staged && self.kind(path).is_none() && self.disk.kind(path).is_some()
    }
}
