//! The files under a directory that may be manifests.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rayon::prelude::*;

use super::names::is_candidate;
use super::options::Options;
use crate::finding::UncheckedCode;
use crate::memo::Memo;
use crate::vfs::{Boundary, Files, Kind, is_within};

type Skipped = (UncheckedCode, PathBuf, String);

#[derive(Default)]
pub struct Walk {
    /// Real paths, in the order in which `kubectl apply -R` takes them.
    pub files: BTreeSet<PathBuf>,
    pub skipped: Vec<Skipped>,
}

struct Walker<'a> {
    top: &'a Path,
    boundary: &'a Boundary,
    files: &'a Files<'a>,
    options: Options<'a>,
    /// A directory that is named outright is wanted, even if the config excludes it.
    honours_exclude: bool,
    /// For each directory, the `.ignore` files at and above it, nearest last.
    ignore_files: Memo<PathBuf, Vec<Arc<Gitignore>>>,
    skipped: Mutex<Vec<Skipped>>,
}

impl Walk {
    /// Links are followed as long as they stay inside `boundary`.
    pub fn of(directory: &Path, boundary: &Boundary, files: &Files, options: Options) -> Self {
        let config = options.config;
        let is_excluded_whole = config.settings.exclude.covers(&config.relative(&directory.join("any")));
        let walker = Walker {
            top: directory,
            boundary,
            files,
            options,
            honours_exclude: !config.settings.exclude.is_empty()
                && (directory == config.directory || !is_excluded_whole),
            ignore_files: Memo::default(),
            skipped: Mutex::default(),
        };
        let mut found = Vec::new();
        walker.descend(directory, &mut BTreeSet::new(), &mut found);
        // A set is built far quicker from sorted paths than one path at a time.
        found.par_sort_unstable();
        let skipped = walker.skipped.into_inner().unwrap_or_else(PoisonError::into_inner);
        Self { files: found.into_iter().collect(), skipped }
    }
}

impl Walker<'_> {
    fn descend(&self, directory: &Path, entered: &mut BTreeSet<PathBuf>, found: &mut Vec<PathBuf>) {
        entered.insert(directory.to_owned());
        let mut links = Vec::new();
        for entry in self.files.system.walk(directory, &|below| self.takes(below, Kind::Directory)) {
            match entry {
                Ok((path, Kind::Link)) => links.push(path),
                Ok((path, _)) if !is_candidate(&path) || !self.takes(&path, Kind::File) => {}
                Ok((path, Kind::File)) => found.push(path),
                Ok((path, _)) => self.skip(UncheckedCode::NotAFile, &path, "it is not a regular file"),
                Err(error) => self.skip(UncheckedCode::Unreadable, directory, &error.to_string()),
            }
        }
        links.sort();
        links.iter().for_each(|link| self.follow(link, entered, found));
    }

    fn follow(&self, link: &Path, entered: &mut BTreeSet<PathBuf>, found: &mut Vec<PathBuf>) {
        let (real, kind) = (self.files.real(link), self.files.kind(link));
        if !(is_candidate(link) || kind == Some(Kind::Directory))
            || !self.takes(link, kind.unwrap_or(Kind::File))
        {
            return;
        }
        let reason = match kind {
            None => "it is a broken link",
            _ if !is_within(&real, &self.boundary.directory) => {
                "it is a link that leaves the repository; name it to check it"
            }
            Some(Kind::File) => return found.extend(self.takes(&real, Kind::File).then_some(real)),
            Some(Kind::Directory) => {
                let is_loop = link.starts_with(&real);
                if !is_loop && !entered.iter().any(|directory| real.starts_with(directory)) {
                    self.descend(&real, entered, found);
                }
                return;
            }
            Some(_) => "it is not a regular file",
        };
        self.skip(UncheckedCode::NotAFile, link, reason);
    }

    /// Whether the walk includes `path`. An excluded path is recorded as skipped.
    fn takes(&self, path: &Path, kind: Kind) -> bool {
        let is_reserved = |other: &PathBuf| path.starts_with(other) && !self.top.starts_with(other);
        if path.ends_with(".git") || self.options.reserved.iter().any(is_reserved) {
            return false;
        }
        let reason = self.reason_to_leave_out(path, kind == Kind::Directory);
        reason.inspect(|reason| self.skip(UncheckedCode::Excluded, path, reason)).is_none()
    }

    fn reason_to_leave_out(&self, path: &Path, is_directory: bool) -> Option<&'static str> {
        let config = self.options.config;
        let is_hidden = || path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        // Another `vendor` may well be deployed.
        if is_directory && path.ends_with("vendor") && self.files.is_file(&path.join("modules.txt")) {
            Some("it holds other projects' files, copied by `go mod vendor`")
        } else if self.options.walks_everything {
            None
        } else if is_directory && !self.boundary.is_repository && is_hidden() {
            Some("it is hidden, and in no git repository; name it to check it")
        } else if self.honours_exclude && config.settings.exclude.covers(&config.relative(path)) {
            Some("the config excludes it")
        } else if self.options.overrules_opt_outs {
            None
        } else {
            let ignore_files = self.ignore_files_for(path.parent()?);
            let mut matches = ignore_files.iter().map(|file| file.matched(path, is_directory));
            matches.rfind(|found| !found.is_none())?.is_ignore().then_some("an .ignore file names it")
        }
    }

    fn ignore_files_for(&self, directory: &Path) -> Vec<Arc<Gitignore>> {
        self.ignore_files.get(directory.to_owned(), || {
            let parent = directory.parent().filter(|parent| parent.starts_with(&self.boundary.directory));
            let mut all = parent.map(|parent| self.ignore_files_for(parent)).unwrap_or_default();
            all.extend(read_patterns(&directory.join(".ignore"), self.files).map(Arc::new));
            all
        })
    }

    fn skip(&self, code: UncheckedCode, path: &Path, reason: &str) {
        let mut skipped = self.skipped.lock().unwrap_or_else(PoisonError::into_inner);
        skipped.push((code, path.to_owned(), reason.to_owned()));
    }
}

/// A file in the form of `.gitignore`. A bad pattern matches nothing.
pub fn read_patterns(file: &Path, files: &Files) -> Option<Gitignore> {
    let source = files.is_file(file).then(|| files.source(file).ok())??;
    let mut patterns = GitignoreBuilder::new(file.parent()?);
    source.text().lines().for_each(|line| _ = patterns.add_line(None, line));
    patterns.build().ok()
}
