//! What git knows of a work tree. It runs the real `git`.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, bail};

use super::limited::read_limited;
use super::paths::normalise;
use super::system::FileSystem;

const NOT_FETCHED: io::ErrorKind = io::ErrorKind::NotConnected;

/// Whether a file could not be read because a partial clone has not fetched it.
pub fn is_not_fetched(error: &io::Error) -> bool {
    error.kind() == NOT_FETCHED
}

#[derive(Clone)]
pub struct Repository {
    pub root: PathBuf,
    is_submodule: bool,
}

/// A file, a link or a submodule, as a commit or the index lists it.
pub(super) struct Listed {
    pub path: PathBuf,
    pub mode: String,
    pub id: String,
    /// Whether the work tree has the same content.
    pub is_checked_out: bool,
}

impl Repository {
    /// The work tree that holds `path`, found without running git.
    pub fn around(path: &Path, system: &dyn FileSystem) -> Option<Self> {
        let root = path.ancestors().find(|directory| system.kind(&directory.join(".git")).is_some())?;
        Some(Self { root: root.to_owned(), is_submodule: false })
    }

    pub(super) fn submodule(root: &Path) -> Self {
        Self { root: root.to_owned(), is_submodule: true }
    }

    /// The id of the commit that `name` stands for.
    pub fn commit(&self, name: &str) -> Option<String> {
        let wanted = format!("{name}^{{commit}}");
        let id = self.run(&["rev-parse", "--verify", "--quiet", "--end-of-options", &wanted]).ok()?;
        Some(id.trim().to_owned())
    }

    /// Like [`Self::commit`], but the error says how to fetch a missing commit.
    pub fn require_commit(&self, name: &str) -> Result<String> {
        self.commit(name).ok_or_else(|| self.explain_missing(name))
    }

    /// The id of the empty tree, which stands for the revision before the first commit.
    pub fn empty_tree(&self) -> Result<String> {
        Ok(self.run(&["hash-object", "-t", "tree", "--stdin"])?.trim().to_owned())
    }

    /// The last ancestor of `commit` that a merge of all of `heads` would have too.
    pub fn merge_base(&self, commit: &str, heads: &[String]) -> Option<String> {
        let arguments = ["merge-base", commit].into_iter().chain(heads.iter().map(String::as_str));
        Some(self.run(&arguments.collect::<Vec<_>>()).ok()?.trim().to_owned())
    }

    pub fn remotes(&self) -> Result<Vec<String>> {
        Ok(self.run(&["remote"])?.lines().map(str::to_owned).collect())
    }

    pub(super) fn remote_urls(&self) -> Vec<String> {
        let settings =
            self.run(&["config", "--local", "--get-regexp", r"^remote\..*\.url$"]).unwrap_or_default();
        settings.lines().filter_map(|line| Some(line.split_once(' ')?.1.to_owned())).collect()
    }

    pub fn has_staged_changes(&self) -> Result<bool> {
        Ok(!self.run(&["diff", "--cached", "--name-only", "--ignore-submodules=dirty"])?.is_empty())
    }

    /// The files of the work tree that git neither tracks nor ignores.
    pub fn untracked(&self) -> Result<BTreeSet<PathBuf>> {
        self.paths(&["ls-files", "-z", "--others", "--exclude-standard"])
    }

    /// The untracked paths that git ignores. A directory stands for all below it.
    pub(super) fn ignored(&self) -> Result<BTreeSet<PathBuf>> {
        self.paths(&["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
    }

    pub(super) fn tracked_although_ignored(&self) -> Result<BTreeSet<PathBuf>> {
        self.paths(&["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"])
    }

    /// The tracked files that differ between the work tree and `commit`, or the index.
    pub fn differing_from(&self, commit: Option<&str>) -> Result<BTreeSet<PathBuf>> {
        self.differing(commit.as_slice())
    }

    fn differing(&self, options: &[&str]) -> Result<BTreeSet<PathBuf>> {
        let diff = ["diff", "--name-only", "-z", "--no-renames", "--no-relative", "--ignore-submodules"];
        self.paths(&[&diff, options, &["--"]].concat())
    }

    pub(super) fn list_commit(&self, commit: &str) -> Result<Vec<Listed>> {
        let listing = self.run(&["ls-tree", "-r", "-z", "--full-tree", commit])?;
        let differing = self.differing_from(Some(commit))?;
        let entries = self.entries(&listing).map(|(path, [mode, _, id])| Listed {
            is_checked_out: !differing.contains(&path),
            path,
            mode: mode.to_owned(),
            id: id.to_owned(),
        });
        Ok(entries.collect())
    }

    pub(super) fn list_index(&self) -> Result<Vec<Listed>> {
        let listing = self.run(&["ls-files", "-z", "--stage"])?;
        let differing = self.differing_from(None)?;
        // `git add --intent-to-add` lists a file, but the commit won't have it.
        let announced =
            if differing.is_empty() { BTreeSet::new() } else { self.differing(&["--diff-filter=A"])? };
        let staged = self.entries(&listing).filter(|(path, _)| !announced.contains(path));
        let entries = staged.map(|(path, [mode, id, stage])| Listed {
            // During a merge conflict, only the work tree has a whole version of the file.
            is_checked_out: stage != "0" || !differing.contains(&path),
            path,
            mode: mode.to_owned(),
            id: id.to_owned(),
        });
        Ok(entries.collect())
    }

    /// Each line of a listing has three words, a tab and a path.
    fn entries<'a>(&'a self, listing: &'a str) -> impl Iterator<Item = (PathBuf, [&'a str; 3])> {
        listing.split('\0').filter_map(|line| {
            let (about, path) = line.split_once('\t')?;
            Some((normalise(&self.root.join(path)), about.split(' ').collect::<Vec<_>>().try_into().ok()?))
        })
    }

    fn explain_missing(&self, name: &str) -> anyhow::Error {
        match self.run(&["rev-parse", "--is-shallow-repository"]) {
            Ok(answer) if answer.trim() == "true" => {
                let fetch = match name.strip_prefix("origin/") {
                    _ if name.contains(['~', '^']) => "git fetch --unshallow".to_owned(),
                    Some(branch) => format!("git fetch --depth=1 origin {branch}:refs/remotes/{name}"),
                    None if name.len() == 40 => format!("git fetch --depth=1 origin {name}"),
                    None => format!("git fetch --depth=1 origin {name}:{name}"),
                };
                anyhow!("this shallow clone lacks the revision `{name}`; fetch it with `{fetch}`")
            }
            Ok(_) => anyhow!("git knows no revision `{name}`"),
            Err(error) => error,
        }
    }

    fn paths(&self, arguments: &[&str]) -> Result<BTreeSet<PathBuf>> {
        let listing = self.run(arguments)?;
        let names = listing.split('\0').filter(|name| !name.is_empty());
        Ok(names.map(|name| normalise(&self.root.join(name))).collect())
    }

    fn git(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        // A repository that was unpacked from an archive brings its own config, in which `core.fsmonitor` may
        // name a program to run.
        command.args(["-c", "core.fsmonitor=false", "-C"]).arg(&self.root).args(arguments);
        // A check neither refreshes the index nor fetches what a partial clone lacks.
        command.env("GIT_OPTIONAL_LOCKS", "0").env("GIT_NO_LAZY_FETCH", "1");
        if self.is_submodule {
            // In a hook, these point at the repository around it.
            command.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        }
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    }

    fn run(&self, arguments: &[&str]) -> Result<String> {
        let output = self.git(arguments).stderr(Stdio::piped()).output().context("cannot run git")?;
        if !output.status.success() {
            bail!("git {} failed: {}", arguments[0], String::from_utf8_lossy(&output.stderr).trim());
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// Reads a repository's blobs through one `git cat-file`, which is started at the first read.
pub(super) struct Blobs {
    pub repository: Repository,
    reader: Mutex<Option<Child>>,
}

impl Blobs {
    pub fn of(repository: Repository) -> Self {
        Self { repository, reader: Mutex::default() }
    }

    pub fn read(&self, id: &str) -> io::Result<Vec<u8>> {
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let git = match &mut *reader {
            Some(git) => git,
            none => none.insert(self.repository.git(&["cat-file", "--batch"]).stdin(Stdio::piped()).spawn()?),
        };
        writeln!(git.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, "{id}")?;
        // One answer is outstanding at a time, so this buffer never reads into the next.
        let mut answer = BufReader::new(git.stdout.as_mut().ok_or(io::ErrorKind::BrokenPipe)?);
        let mut header = String::new();
        answer.read_line(&mut header)?;
        let size = header.trim_end().rsplit(' ').next().and_then(|size| size.parse::<u64>().ok());
        let size = size.ok_or_else(|| io::Error::new(NOT_FETCHED, "this partial clone lacks its content"))?;
        let mut blob = answer.by_ref().take(size);
        let bytes = read_limited(&mut blob);
        io::copy(&mut blob, &mut io::sink())?;
        answer.read_exact(&mut [0])?;
        bytes
    }
}

impl Drop for Blobs {
    fn drop(&mut self) {
        // Waiting closes git's input, which ends it.
        let _ = self.reader.get_mut().unwrap_or_else(PoisonError::into_inner).as_mut().map(Child::wait);
    }
}
