//! The files under a directory that may be manifests.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder, WalkState};
use rayon::prelude::*;

use super::{Files, Options, kustomize};
use crate::config::is_within;
use crate::finding::UncheckedCode;

/// Each walk starts threads of its own.
const MAX_THREADS: usize = 4;

#[derive(Default)]
pub struct Walk {
    /// Real paths, in the order in which `kubectl apply -R` takes them.
    pub files: BTreeSet<PathBuf>,
    pub skipped: Vec<(UncheckedCode, PathBuf, String)>,
    takes_hidden: bool,
}

pub fn is_candidate(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        || kustomize::is_kustomization(path)
}

impl Walk {
    /// Links are followed as long as they stay under `boundary`.
    pub fn of(directory: &Path, boundary: &Path, files: &Files, options: Options) -> Self {
        let mut walk = Self { takes_hidden: options.walks_everything, ..Self::default() };
        match options.only {
            Some(listed) => {
                let below =
                    listed.range(directory.to_owned()..).take_while(|path| path.starts_with(directory));
                for path in
                    below.filter(|path| is_visible(path, directory) && path.symlink_metadata().is_ok())
                {
                    walk.visit(path, boundary, files, &mut BTreeSet::new());
                }
            }
            None if directory.is_dir() => walk.descend(directory, boundary, files, &mut BTreeSet::new()),
            None => {}
        }
        if let Some(revision) = files.revision() {
            walk.files.retain(|path| revision.has_file(path));
            let deleted = revision.changed_files().filter(|path| path.starts_with(directory));
            walk.files
                .extend(deleted.filter(|path| is_visible(path, directory) && is_candidate(path)).cloned());
        }
        // A directory that is named outright is wanted, even if the config excludes it.
        let is_excluded =
            |path: &Path| options.config.settings.exclude.covers(&options.config.relative(path));
        let honour_excludes = !options.walks_everything
            && !options.config.settings.exclude.is_empty()
            && (directory == options.config.directory || !is_excluded(&directory.join("any")));
        let is_wanted = |path: &Path| {
            let is_reserved =
                options.reserved.iter().any(|other| path.starts_with(other) && !directory.starts_with(other));
            !(is_reserved || (honour_excludes && is_excluded(path)))
        };
        walk.files.retain(|path| is_wanted(path));
        walk.skipped.retain(|(_, path, _)| is_wanted(path));
        walk
    }

    fn descend(&mut self, directory: &Path, boundary: &Path, files: &Files, entered: &mut BTreeSet<PathBuf>) {
        entered.insert(directory.to_owned());
        // A set is built far quicker from sorted paths than one path at a time.
        let mut found = Vec::new();
        for entry in entries_below(directory, self.takes_hidden) {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_dir()) => {}
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                    if is_candidate(entry.path()) {
                        found.push(entry.into_path());
                    }
                }
                Ok(entry) => self.visit(entry.path(), boundary, files, entered),
                Err(error) if error.is_io() => {
                    self.skipped.push((UncheckedCode::Unreadable, directory.to_owned(), error.to_string()));
                }
                // A bad pattern in an ignore file is git's to complain about.
                Err(_) => {}
            }
        }
        self.files.append(&mut found.into_iter().collect());
    }

    /// Takes a path that may be a link, a pipe or a device.
    fn visit(&mut self, path: &Path, boundary: &Path, files: &Files, entered: &mut BTreeSet<PathBuf>) {
        let is_link = path.is_symlink();
        let real = if is_link { files.workdir().absolute(path) } else { path.to_owned() };
        let reason = if !(is_candidate(path) || (is_link && real.is_dir())) {
            return;
        } else if !real.exists() {
            "it is a link that leads nowhere"
        } else if !is_within(&real, boundary) {
            "it is a link that leaves the repository; name it to check it"
        } else if real.is_file() {
            self.files.insert(real);
            return;
        } else if !real.is_dir() {
            "it is not a regular file"
        } else {
            let is_loop = path.starts_with(&real);
            if !is_loop && !entered.iter().any(|directory| real.starts_with(directory)) {
                self.descend(&real, boundary, files, entered);
            }
            return;
        };
        self.skipped.push((UncheckedCode::NotAFile, path.to_owned(), reason.to_owned()));
    }
}

/// Sorted, without what is ignored.
fn entries_below(directory: &Path, with_hidden: bool) -> Vec<Result<DirEntry, ignore::Error>> {
    let (sender, receiver) = mpsc::channel();
    let walker = WalkBuilder::new(directory)
        // One user's global ignore file must not change what a team's hook sees.
        .git_global(false)
        .hidden(!with_hidden)
        .filter_entry(|entry| entry.file_name() != ".git" && !holds_go_dependencies(entry.path()))
        .threads(rayon::current_num_threads().min(MAX_THREADS))
        .build_parallel();
    walker.run(|| Box::new(|entry| sender.send(entry).map_or(WalkState::Quit, |()| WalkState::Continue)));
    let mut entries: Vec<_> = receiver.try_iter().collect();
    entries.par_sort_unstable_by(|one, other| {
        one.as_ref().ok().map(DirEntry::path).cmp(&other.as_ref().ok().map(DirEntry::path))
    });
    entries
}

fn is_visible(path: &Path, directory: &Path) -> bool {
    let below = path.strip_prefix(directory).unwrap_or(path);
    !below.iter().any(|name| name.as_encoded_bytes().starts_with(b"."))
        && !path.ancestors().take_while(|above| *above != directory).any(holds_go_dependencies)
}

/// What `go mod vendor` copies is other projects' test data. Another `vendor` may well be deployed.
fn holds_go_dependencies(path: &Path) -> bool {
    path.ends_with("vendor") && path.join("modules.txt").is_file()
}
