//! Every file that the targets stand for, each once and in order.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use rayon::prelude::*;

use super::names::is_kustomization;
use super::objects::may_hold_deployer;
use super::options::{Nested, Options, Target};
use super::walk::Walk;
use crate::config;
use crate::finding::{Unchecked, UncheckedCode};
use crate::manifest::Contents;
use crate::vfs::{Boundary, Files, Workdir, is_not_fetched};

pub struct Entry {
    pub path: PathBuf,
    pub found: FoundBy,
    pub boundary: Arc<Boundary>,
    /// Whether it lies outside the [`Scope`], and counts only as far as a deployer deploys it.
    pub is_outside: bool,
    /// The directory whose walk met it.
    top: Option<Arc<Path>>,
}

#[derive(Clone)]
pub enum FoundBy {
    Walk,
    Name,
    Stream(Arc<Contents>),
}

/// The paths whose findings are wanted.
#[derive(Clone, Default)]
pub struct Scope {
    targets: HashSet<PathBuf>,
    /// Those of them that are files.
    pub named_files: HashSet<PathBuf>,
    /// The folders below them that are checked under a config of their own.
    pub nested: Vec<PathBuf>,
    /// Whether files outside it were loaded too.
    pub has_outside: bool,
}

pub struct Survey {
    pub entries: Vec<Entry>,
    /// The directories of which every file is among the entries.
    pub walked: Vec<PathBuf>,
    pub scope: Scope,
    pub unchecked: Vec<Unchecked>,
    seen: HashSet<std::ffi::OsString>,
}

impl Entry {
    pub fn walked_from(&self) -> Option<&Path> {
        self.top.as_deref()
    }

    pub fn is_on_disk(&self) -> bool {
        !matches!(self.found, FoundBy::Stream(_))
    }

    pub fn name(&self, workdir: &Workdir) -> String {
        match &self.found {
            FoundBy::Stream(contents) => contents.source.name(),
            _ => workdir.show(&self.path),
        }
    }

    /// The directories that hold it, nearest first, up to the boundary.
    pub fn directories(&self) -> impl Iterator<Item = &Path> {
        let on_disk = self.is_on_disk();
        let above = self.path.ancestors().skip(1);
        above.take_while(move |directory| on_disk && directory.starts_with(&self.boundary.directory))
    }
}

impl Scope {
    /// `path` is absolute.
    pub fn holds(&self, path: &Path) -> bool {
        let mut above =
            path.ancestors().take_while(|above| !self.nested.iter().any(|nested| nested == above));
        above.any(|above| self.targets.contains(above))
    }

    /// The hidden folders around `directory`, up to the nearest target or else to `top`.
    fn hidden_around<'p>(&'p self, directory: &'p Path, top: &'p Path) -> impl Iterator<Item = &'p str> {
        let around =
            directory.ancestors().take_while(move |above| *above != top && !self.targets.contains(*above));
        around
            .filter(move |above| above.starts_with(top))
            .filter_map(|it| it.file_name()?.to_str()?.strip_prefix('.'))
    }

    /// Whether `directory`, which no deployer reaches, is an archive. It must be hidden, and either have a
    /// name such as `.archive`, or lie in a repository that `has_visible_deployers`.
    pub fn is_archive(&self, directory: &Path, top: &Path, has_visible_deployers: bool) -> bool {
        const WORDS: [&str; 8] =
            ["archive", "attic", "backup", "deprecated", "disabled", "old", "trash", "unused"];
        let may_be_hidden = directory.as_os_str().as_encoded_bytes().contains(&b'.');
        may_be_hidden
            && self
                .hidden_around(directory, top)
                .any(|name| has_visible_deployers || WORDS.iter().any(|it| name.starts_with(it)))
    }
}

impl Survey {
    pub fn of(targets: &[Target], files: &Files, options: Options) -> Self {
        let paths = targets.iter().map(|target| files.workdir().absolute(target.path()));
        let mut survey = Self {
            entries: Vec::new(),
            walked: Vec::new(),
            scope: Scope { targets: paths.collect(), ..Scope::default() },
            unchecked: Vec::new(),
            seen: HashSet::default(),
        };
        // Each repository, with whether a directory of it is named.
        let mut repositories = BTreeMap::new();
        for target in targets {
            let boundary = Arc::new(files.boundary(&files.workdir().absolute(target.path())));
            let is_directory = target.on_disk().is_some_and(|path| files.is_dir(path));
            if is_directory || (target.on_disk().is_some() && options.follows_named_files) {
                repositories.entry(boundary.directory.clone()).or_insert((boundary.clone(), false)).1 |=
                    is_directory;
            }
            let found = match target {
                Target::Stream(contents) => FoundBy::Stream(contents.clone()),
                Target::Path(path) if is_directory => {
                    survey.add_directory(path, &boundary, files, options);
                    continue;
                }
                Target::Path(path) if files.is_file(path) => {
                    survey.scope.named_files.insert(path.clone());
                    FoundBy::Name
                }
                // It didn't exist yet in the version that is being read.
                Target::Path(_) => continue,
            };
            survey.add(Entry {
                path: target.path().to_owned(),
                found,
                boundary,
                is_outside: false,
                top: None,
            });
        }
        for (boundary, has_directory) in repositories.values().filter(|_| options.with_outside_deployers) {
            survey.add_outside(boundary, *has_directory, files, options);
        }
        let has_directory = repositories.values().any(|(_, has_directory)| *has_directory);
        if !survey.scope.has_outside && has_directory {
            for directory in options.whole_run {
                survey.add_kustomizations_of_other_configs(directory, files, options);
            }
        }
        survey
    }

    fn add(&mut self, entry: Entry) {
        if self.seen.insert(entry.path.clone().into_os_string()) {
            self.entries.push(entry);
        }
    }

    fn add_walked(
        &mut self,
        found: BTreeSet<PathBuf>,
        top: &Path,
        boundary: &Arc<Boundary>,
        is_outside: bool,
    ) {
        self.walked.push(top.to_owned());
        let top = Arc::<Path>::from(top);
        for path in found {
            let (boundary, top) = (boundary.clone(), Some(top.clone()));
            self.add(Entry { path, found: FoundBy::Walk, boundary, is_outside, top });
        }
    }

    fn add_directory(&mut self, directory: &Path, boundary: &Arc<Boundary>, files: &Files, options: Options) {
        let Walk { files: mut found, mut skipped } = Walk::of(directory, boundary, files, options);
        let configs: Vec<_> =
            found.iter().filter(|file| file.ends_with(config::FILE_NAME)).cloned().collect();
        let is_fetched =
            |file: &&PathBuf| !files.system.read(file).is_err_and(|error| is_not_fetched(&error));
        let mut nested: Vec<_> = match options.nested {
            Nested::Find => {
                configs.iter().filter(is_fetched).filter_map(|file| Some(file.parent()?.to_owned())).collect()
            }
            Nested::These(folders) => folders.to_vec(),
        };
        nested.retain(|folder| folder != directory && folder.starts_with(directory));
        nested.sort();
        nested.dedup_by(|inner, outer| inner.starts_with(outer));
        configs.iter().for_each(|file| _ = found.remove(file));
        let is_own = |path: &Path| !nested.iter().any(|folder| path.starts_with(folder));
        found.retain(|path| is_own(path));
        skipped.retain(|(_, path, _)| is_own(path));
        self.add_walked(found, directory, boundary, false);
        let unchecked = |(code, path, reason): (UncheckedCode, PathBuf, String)| Unchecked {
            code,
            file: files.workdir().show(&path),
            reason,
        };
        self.unchecked.extend(skipped.into_iter().map(unchecked));
        self.scope.nested.append(&mut nested);
    }

    /// Adds the rest of a repository, if there is a deployer anywhere in it.
    fn add_outside(
        &mut self,
        boundary: &Arc<Boundary>,
        has_directory: bool,
        files: &Files,
        options: Options,
    ) {
        let top = &boundary.directory;
        let is_whole = self.scope.targets.contains(top);
        // Without git, the boundary may be someone's whole home.
        if (is_whole && self.scope.nested.is_empty()) || !(boundary.is_repository || is_whole) {
            return;
        }
        let mut found = Walk::of(top, boundary, files, options).files;
        found.retain(|file| !file.ends_with(config::FILE_NAME));
        // No deployer's clone has a file that git ignores, such as the output of a build.
        let is_left_out = |path: &PathBuf| files.exists(path) && !found.contains(path);
        if !has_directory && self.scope.targets.iter().all(is_left_out) {
            return;
        }
        if found.par_iter().any(|file| files.system.read(file).is_ok_and(|bytes| may_hold_deployer(&bytes))) {
            self.add_walked(found, top, boundary, true);
            self.scope.has_outside = true;
        }
    }

    /// An overlay under one config may use a base under another, which is then no root.
    fn add_kustomizations_of_other_configs(&mut self, directory: &Path, files: &Files, options: Options) {
        if self.scope.targets.contains(directory)
            && !self.scope.nested.iter().any(|it| it.starts_with(directory))
        {
            return;
        }
        let boundary = Arc::new(files.boundary(directory));
        for path in Walk::of(directory, &boundary, files, options).files {
            if is_kustomization(&path) && !self.scope.holds(&path) {
                self.add(Entry {
                    path,
                    found: FoundBy::Walk,
                    boundary: boundary.clone(),
                    is_outside: true,
                    top: None,
                });
                self.scope.has_outside = true;
            }
        }
    }

    /// The entries that lie in the scope.
    pub fn inside(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| !entry.is_outside)
    }

    /// The directories that hold the entries, each once for its boundary.
    pub fn directories(&self) -> Vec<(&Path, &Arc<Boundary>)> {
        let (mut seen, mut found) = (HashSet::default(), Vec::new());
        for Entry { path, boundary, .. } in self.entries.iter().filter(|entry| entry.is_on_disk()) {
            let above = path
                .ancestors()
                .skip(1)
                .take_while(|directory| seen.insert((directory.as_os_str(), boundary.directory.as_os_str())));
            let within = above.take_while(|directory| directory.starts_with(&boundary.directory));
            found.extend(within.map(|directory| (directory, boundary)));
        }
        found
    }
}
