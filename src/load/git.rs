//! What git knows: tracked files, and the files of a revision. It runs the real `git`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, bail};
use walkdir::WalkDir;

use crate::config::normalise;
use crate::source;

/// How a tree marks a symbolic link.
const LINK_MODE: &str = "120000";

pub struct Repository {
    pub root: PathBuf,
}

impl Repository {
    /// The work tree that holds `path`, found without running git.
    pub fn around(path: &Path) -> Option<Self> {
        let root = path.ancestors().find(|directory| directory.join(".git").exists())?;
        Some(Self { root: root.to_owned() })
    }

    /// Files that are tracked or staged.
    pub fn tracked(&self) -> Result<BTreeSet<PathBuf>> {
        Ok(self.paths(&self.run(&["ls-files", "-z", "--cached"])?))
    }

    pub fn revision(&self, name: &str) -> Result<Revision> {
        let commit = self.commit(name).ok_or_else(|| self.explain_missing(name))?;
        self.tree(name, &commit)
    }

    /// What is likely deployed, and whether a change to it is under review.
    pub fn likely_deployed(&self) -> Result<(Revision, bool)> {
        let from_ref =
            std::env::var("PRE_COMMIT_FROM_REF").ok().filter(|name| name.bytes().any(|digit| digit != b'0'));
        if let Some(name) = from_ref {
            return Ok((self.revision(&name)?, true));
        }
        let has_staged_changes = !self.run(&["diff", "--cached", "--name-only"])?.is_empty();
        let revision = match self.merge_base_with_remote()? {
            Some(commit) => self.tree(&commit[..commit.len().min(12)], commit.trim())?,
            None if self.commit("HEAD").is_some() => self.revision("HEAD")?,
            // Before the first commit, nothing is deployed.
            None => self.tree("HEAD", self.run(&["hash-object", "-t", "tree", "--stdin"])?.trim())?,
        };
        Ok((revision, has_staged_changes))
    }

    /// Where `HEAD` leaves the default branch of a remote, by preference of `origin`.
    fn merge_base_with_remote(&self) -> Result<Option<String>> {
        let remotes = self.run(&["remote"])?;
        let remotes = remotes.lines().filter(|remote| *remote == "origin").chain(remotes.lines());
        let mut branches =
            remotes.flat_map(|remote| ["HEAD", "main", "master"].map(|branch| format!("{remote}/{branch}")));
        Ok(branches.find_map(|branch| self.run(&["merge-base", "HEAD", &self.commit(&branch)?]).ok()))
    }

    fn tree(&self, name: &str, commit: &str) -> Result<Revision> {
        let listing = self.run(&["ls-tree", "-r", "-z", "--full-tree", commit])?;
        let changed =
            self.run(&["diff", "--name-only", "-z", "--no-renames", "--no-relative", commit, "--"])?;
        let mut revision = Revision {
            name: name.to_owned(),
            root: self.root.clone(),
            blobs: BTreeMap::new(),
            submodules: Vec::new(),
            changed: self.paths(&changed),
            reader: Mutex::new(self.git(&["cat-file", "--batch"]).stdin(Stdio::piped()).spawn()?),
        };
        for (about, path) in listing.split('\0').filter_map(|line| line.split_once('\t')) {
            let path = normalise(&self.root.join(path));
            match about.split(' ').collect::<Vec<_>>()[..] {
                [_, "commit", _] => revision.submodules.push(path),
                [mode, "blob", id] if mode != LINK_MODE => drop(revision.blobs.insert(path, id.to_owned())),
                _ => {}
            }
        }
        Ok(revision)
    }

    fn commit(&self, name: &str) -> Option<String> {
        let wanted = format!("{name}^{{commit}}");
        let id = self.run(&["rev-parse", "--verify", "--quiet", "--end-of-options", &wanted]).ok()?;
        Some(id.trim().to_owned())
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

    fn paths(&self, listing: &str) -> BTreeSet<PathBuf> {
        let names = listing.split('\0').filter(|name| !name.is_empty());
        names.map(|name| normalise(&self.root.join(name))).collect()
    }

    fn git(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.arg("-C").arg(&self.root).args(arguments);
        // A check neither refreshes the index nor fetches what a partial clone lacks.
        command.env("GIT_OPTIONAL_LOCKS", "0").env("GIT_NO_LAZY_FETCH", "1");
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

/// The files of one commit, by their absolute paths in the work tree.
pub struct Revision {
    pub name: String,
    root: PathBuf,
    blobs: BTreeMap<PathBuf, String>,
    /// Their history isn't read, so their files count as unchanged.
    submodules: Vec<PathBuf>,
    /// Tracked files that were added, edited or deleted since.
    changed: BTreeSet<PathBuf>,
    reader: Mutex<Child>,
}

impl Revision {
    fn is_in_submodule(&self, path: &Path) -> bool {
        self.submodules.iter().any(|submodule| path.starts_with(submodule))
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.blobs.contains_key(path) || (self.is_in_submodule(path) && path.is_file())
    }

    pub fn has_directory(&self, path: &Path) -> bool {
        self.files_under(path).any(|file| file != path) || (self.is_in_submodule(path) && path.is_dir())
    }

    pub fn files_under<'a>(&'a self, directory: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let files = self.blobs.range(directory.to_owned()..).map(|(path, _)| path);
        files.take_while(move |path| path.starts_with(directory))
    }

    pub fn is_unchanged(&self, path: &Path) -> bool {
        self.has_file(path) && !self.changed.contains(path) && path.is_file()
    }

    /// Whether the file, or everything below the directory, is as it was, untracked files included.
    pub fn is_as_it_was(&self, path: &Path) -> bool {
        let is_edited =
            self.changed.range(path.to_owned()..).next().is_some_and(|changed| changed.starts_with(path));
        let on_disk = WalkDir::new(path).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        // A dependency that `helm dependency build` fetched is seldom tracked.
        let mut sources =
            on_disk.filter(|entry| entry.path().extension().is_none_or(|extension| extension != "tgz"));
        !is_edited
            && (!path.starts_with(&self.root)
                || sources.all(|entry| self.has_file(entry.path()) || path.is_symlink()))
    }

    /// Files of the revision that have been edited or deleted since.
    pub fn changed_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.changed.iter().filter(|path| self.blobs.contains_key(*path))
    }

    /// Files that have been edited or added since, tracked or not.
    pub fn newer_files(&self) -> Vec<PathBuf> {
        let repository = Repository { root: self.root.clone() };
        let untracked =
            repository.run(&["ls-files", "-z", "--others", "--exclude-standard"]).unwrap_or_default();
        self.changed.iter().cloned().chain(repository.paths(&untracked)).collect()
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let id = self.blobs.get(path).ok_or(io::ErrorKind::NotFound)?;
        let mut git = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(git.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, "{id}")?;
        // One answer is outstanding at a time, so this buffer never reads into the next.
        let mut answer = BufReader::new(git.stdout.as_mut().ok_or(io::ErrorKind::BrokenPipe)?);
        let mut header = String::new();
        answer.read_line(&mut header)?;
        let size = header.trim_end().rsplit(' ').next().and_then(|size| size.parse::<u64>().ok());
        let size =
            size.ok_or_else(|| io::Error::other(format!("this clone lacks its content at {}", self.name)))?;
        let mut blob = answer.by_ref().take(size);
        let bytes = source::read_limited(&mut blob);
        io::copy(&mut blob, &mut io::sink())?;
        answer.read_exact(&mut [0])?;
        bytes
    }
}

impl Drop for Revision {
    fn drop(&mut self) {
        // Waiting closes git's input, which ends it.
        let _ = self.reader.get_mut().unwrap_or_else(PoisonError::into_inner).wait();
    }
}
