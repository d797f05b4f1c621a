//! Which kustomization includes which, and so which are roots.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::file::Kustomization;
use super::references::Use;
use crate::discover::names::is_kustomization;
use crate::discover::objects::is_deployer;
use crate::discover::options::Options;
use crate::discover::survey::{Entry, FoundBy, Survey};
use crate::discover::walk::Walk;
use crate::kube::workload::Workload;
use crate::vfs::{Boundary, Files};

#[derive(Default)]
pub struct Kustomizations {
    by_directory: HashMap<PathBuf, Kustomization>,
    /// For each file and directory, the directories of the kustomizations that refer to it.
    users: HashMap<PathBuf, Vec<PathBuf>>,
    /// The named files that hold a deployer, to which another one elsewhere may give patches and variables.
    named_deployers: HashSet<PathBuf>,
}

impl Kustomizations {
    /// The kustomizations in and above the survey, and all that they include.
    pub fn around(survey: &Survey, files: &Files, options: Options) -> Self {
        let holds_a_deployer = |file: &&PathBuf| {
            survey.scope.has_outside && files.read(file).is_ok_and(|it| it.objects.iter().any(is_deployer))
        };
        let named_deployers = survey.scope.named_files.iter().filter(holds_a_deployer).cloned().collect();
        let mut index = Self { named_deployers, ..Self::default() };
        index.grow(
            survey.directories().into_iter().map(|(directory, _)| directory.to_owned()).collect(),
            files,
        );

        // A named patch or resource may be used from anywhere in its repository.
        let named = survey
            .entries
            .iter()
            .filter(|it| matches!(it.found, FoundBy::Name) && !is_kustomization(&it.path));
        let may_be_used = |entry: &&Entry| {
            entry.directories().any(|directory| index.has_kustomization_in(directory))
                || looks_partial(entry, files)
        };
        let boundaries: BTreeMap<_, _> =
            named.filter(may_be_used).map(|entry| (&entry.boundary.directory, &entry.boundary)).collect();
        for (top, boundary) in boundaries {
            let found = Walk::of(top, boundary, files, options).files;
            let found = found.iter().filter(|path| is_kustomization(path));
            index.grow(found.filter_map(|path| Some(path.parent()?.to_owned())).collect(), files);
        }
        index
    }

    fn grow(&mut self, mut directories: HashSet<PathBuf>, files: &Files) {
        while !directories.is_empty() {
            let unread =
                directories.par_iter().filter(|directory| !self.by_directory.contains_key(*directory));
            let mut read: Vec<_> =
                unread.filter_map(|directory| Kustomization::read(directory, files)).collect();
            read.sort_by(|one, other| one.directory.cmp(&other.directory));
            directories.clear();
            for kustomization in read {
                for reference in kustomization.followed() {
                    self.users
                        .entry(reference.path.clone())
                        .or_default()
                        .push(kustomization.directory.clone());
                    if files.is_dir(&reference.path) {
                        directories.insert(reference.path.clone());
                    }
                }
                self.by_directory.insert(kustomization.directory.clone(), kustomization);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_directory.is_empty()
    }

    pub fn get(&self, directory: &Path) -> Option<&Kustomization> {
        self.by_directory.get(directory)
    }

    pub fn has_kustomization_in(&self, directory: &Path) -> bool {
        self.by_directory.contains_key(directory)
    }

    fn with_file(&self, path: &Path) -> Option<&Kustomization> {
        self.get(path.parent()?).filter(|kustomization| kustomization.file == path)
    }

    /// Whether the file is a kustomization, or is checked through those that refer to it.
    pub fn claims(&self, entry: &Entry) -> bool {
        self.with_file(&entry.path).is_some() || (self.refers_to(&entry.path) && !self.stands_alone(entry))
    }

    pub fn refers_to(&self, path: &Path) -> bool {
        self.users.contains_key(path)
    }

    /// A named resource that nothing patches is taken as `kubectl apply -f` would take it. Many
    /// projects put a one-line kustomization beside their install file.
    fn stands_alone(&self, entry: &Entry) -> bool {
        let lists_it = |user: &Kustomization| user.paths(Use::Resource).any(|path| path == entry.path);
        let above = || reachable(self.users_of(&entry.path), |user| self.users_of(&user.directory));
        matches!(entry.found, FoundBy::Name)
            && !self.named_deployers.contains(&entry.path)
            && self.users_of(&entry.path).all(lists_it)
            && above().into_iter().all(Kustomization::only_gathers)
    }

    fn users_of(&self, path: &Path) -> impl Iterator<Item = &Kustomization> + use<'_> {
        self.users.get(path).into_iter().flatten().filter_map(|directory| self.get(directory))
    }

    fn includes<'a>(&'a self, kustomization: &'a Kustomization) -> impl Iterator<Item = &'a Kustomization> {
        let references = kustomization.followed().filter(|reference| reference.used_as.is_built());
        references.filter_map(|reference| self.get(&reference.path))
    }

    /// `root`, which need not be in the index, and all that it includes.
    pub fn with_includes<'a>(&'a self, root: &'a Kustomization) -> Vec<&'a Kustomization> {
        [vec![root], self.closure(self.includes(root))].concat()
    }

    /// `starts`, and all that they include.
    fn closure<'a>(&'a self, starts: impl IntoIterator<Item = &'a Kustomization>) -> Vec<&'a Kustomization> {
        reachable(starts, |kustomization| self.includes(kustomization))
    }

    /// The kustomizations among `entries` and those that use its files, less those that another of
    /// them includes.
    pub fn roots<'e>(
        &self,
        entries: impl Iterator<Item = &'e Entry> + Clone,
    ) -> Vec<(&Kustomization, Arc<Boundary>)> {
        let own: Vec<_> = entries.clone().filter_map(|entry| self.with_file(&entry.path)).collect();
        let covered: BTreeSet<_> = self.closure(own.iter().copied()).iter().map(|k| &k.directory).collect();
        let is_uncovered = |entry: &&Entry| {
            self.claims(entry) && !self.users_of(&entry.path).any(|user| covered.contains(&user.directory))
        };
        let users = entries.clone().filter(is_uncovered).flat_map(|entry| self.users_of(&entry.path));
        let mut selected = reachable(users, |kustomization| self.users_of(&kustomization.directory));
        selected.extend(own);
        selected.retain(|kustomization| !kustomization.is_component());
        selected.sort_by_key(|kustomization| &kustomization.directory);
        selected.dedup_by_key(|kustomization| &kustomization.directory);

        let included = self.closure(selected.iter().flat_map(|kustomization| self.includes(kustomization)));
        let included: BTreeSet<_> = included.iter().map(|k| &k.directory).collect();
        let (mut roots, rest): (Vec<_>, Vec<_>) =
            selected.into_iter().partition(|k| !included.contains(&k.directory));
        // A cycle has no top, and would otherwise go unreported.
        let mut reached: BTreeSet<_> =
            self.closure(roots.iter().copied()).iter().map(|k| &k.directory).collect();
        for kustomization in rest {
            if !reached.contains(&kustomization.directory) {
                reached.extend(self.closure([kustomization]).iter().map(|k| &k.directory));
                roots.push(kustomization);
            }
        }
        let boundaries: BTreeMap<_, _> =
            entries.map(|entry| (&entry.boundary.directory, &entry.boundary)).collect();
        let boundary = |root: &Kustomization| {
            let around =
                boundaries.values().rfind(|boundary| root.directory.starts_with(&boundary.directory));
            around.or(boundaries.values().next()).map(|boundary| Arc::clone(boundary))
        };
        roots.into_iter().filter_map(|root| Some((root, boundary(root)?))).collect()
    }

    /// The components that the survey holds, or holds a file of.
    pub fn components_in<'a>(&'a self, survey: &Survey) -> impl Iterator<Item = &'a Kustomization> {
        let of_entry =
            |entry: &Entry| self.with_file(&entry.path).into_iter().chain(self.users_of(&entry.path));
        let found = reachable(survey.inside().flat_map(of_entry), |_| std::iter::empty());
        found.into_iter().filter(|kustomization| kustomization.is_component())
    }
}

fn reachable<'a, Next: Iterator<Item = &'a Kustomization>>(
    starts: impl IntoIterator<Item = &'a Kustomization>,
    next: impl Fn(&'a Kustomization) -> Next,
) -> Vec<&'a Kustomization> {
    let mut found = BTreeMap::new();
    let mut pending: Vec<_> = starts.into_iter().collect();
    while let Some(kustomization) = pending.pop() {
        if found.insert(&kustomization.directory, kustomization).is_none() {
            pending.extend(next(kustomization));
        }
    }
    found.into_values().collect()
}

/// Whether the file holds a JSON patch, or a workload that no cluster would take as it is.
fn looks_partial(entry: &Entry, files: &Files) -> bool {
    let Ok(contents) = files.read(&entry.path) else { return false };
    contents.documents.iter().any(|document| document.node().is_seq())
        || contents.objects.iter().any(Workload::is_partial)
}
