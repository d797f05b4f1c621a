//! Which directories of the input a deployer's path means.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use foldhash::{HashMap, HashSet};
use regex::Regex;

use crate::discover::{Inventory, Role};
use crate::kube::kinds;
use crate::manifest::{Field, Object};
use crate::render::{Bases, Environment};
use crate::text::wildcard_match;
use crate::vfs::{Boundary, normalise};

static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$\{[^}]*\}").expect("the pattern is valid"));

pub struct Destinations<'a> {
    pub environment: Environment<'a>,
    pub bases: &'a Bases,
    /// Every directory that is in the input whole.
    directories: BTreeMap<&'a Path, &'a Arc<Boundary>>,
    /// The same, under each name in their paths.
    by_name: HashMap<&'a OsStr, Vec<&'a Path>>,
    loose_files: BTreeSet<&'a Path>,
    charts: BTreeSet<&'a Path>,
    /// Flux's GitRepositories, by name.
    urls: BTreeMap<String, String>,
}

pub struct Destination {
    pub directory: PathBuf,
    pub boundary: Arc<Boundary>,
    /// Where the deployer's paths start from.
    pub top: PathBuf,
}

impl<'a> Destinations<'a> {
    pub fn new(inventory: &'a Inventory, environment: Environment<'a>, bases: &'a Bases) -> Self {
        let survey = &inventory.survey;
        let walked: HashSet<_> = survey.walked.iter().map(PathBuf::as_path).collect();
        let is_walked = |directory: &Path| directory.ancestors().any(|above| walked.contains(above));
        let directories: BTreeMap<_, _> =
            survey.directories().into_iter().filter(|(directory, _)| is_walked(directory)).collect();
        let mut by_name: HashMap<_, Vec<_>> = HashMap::default();
        for &directory in directories.keys() {
            for name in BTreeSet::from_iter(directory) {
                by_name.entry(name).or_default().push(directory);
            }
        }
        let objects = inventory.manifests().flat_map(|(_, manifest)| &manifest.objects);
        let repositories = objects.filter(|object| object.is(kinds::FLUX_GIT_REPOSITORY));
        // A tool reads a template as it reads any other file, and stops at its first error.
        let loose = inventory.files().filter(|(_, role)| match role {
            Role::Template { fails_as_a_manifest } => *fails_as_a_manifest,
            other => matches!(other, Role::Manifest(_)),
        });
        let urls = repositories
            .filter_map(|object| Some((object.name()?.to_owned(), object.at("spec.url").text()?.to_owned())));
        Self {
            environment,
            bases,
            directories,
            by_name,
            loose_files: loose.map(|(entry, _)| &*entry.path).collect(),
            charts: inventory.charts.keys().map(PathBuf::as_path).collect(),
            urls: urls.collect(),
        }
    }

    pub fn url_of(&self, source_ref: Field) -> Option<&str> {
        self.urls.get(source_ref.get("name").raw()?).map(String::as_str)
    }

    pub fn is_chart(&self, directory: &Path) -> bool {
        self.charts.contains(directory)
    }

    /// `path` starts from the repository, or from a folder of it; `${VAR}` stands for any name.
    pub fn resolve(&self, deployer: &Object, path: &str, url: Option<&str>) -> Vec<Destination> {
        let pattern = normalise(Path::new(VARIABLE.replace_all(path, "*").trim_start_matches('/')));
        let mut by_top: BTreeMap<&Path, Vec<Destination>> = BTreeMap::new();
        for directory in self.candidates(&pattern) {
            let boundary = self.directories[directory];
            if let Some(top) = top_of(directory, &pattern).filter(|top| top.starts_with(&boundary.directory))
            {
                let destination = Destination {
                    directory: directory.to_path_buf(),
                    boundary: Arc::clone(boundary),
                    top: top.to_owned(),
                };
                by_top.entry(top).or_default().push(destination);
            }
        }
        let file = self.environment.files.workdir().absolute(&deployer.written_at().source.path);
        let top = likeliest_top(&by_top, &pattern, &file);
        let mut found = top.and_then(|top| by_top.remove(top)).unwrap_or_default();
        found.retain(|destination| {
            url.is_none_or(|url| destination.boundary.may_be_clone_of(url, self.environment.files.system))
        });
        found
    }

    /// The directories that could match: those with the rarest of the names that `pattern` spells out.
    fn candidates(&self, pattern: &Path) -> Vec<&'a Path> {
        let names = pattern.iter().filter(|name| !name.as_encoded_bytes().contains(&b'*'));
        let holders = names.map(|name| self.by_name.get(name).map_or(&[][..], Vec::as_slice));
        let fewest = holders.min_by_key(|directories| directories.len());
        fewest.map_or_else(|| self.directories.keys().copied().collect(), <[_]>::to_vec)
    }

    /// The manifests and kustomizations that a tool finds in a directory that has no kustomization.
    pub fn gather(&self, directory: &Path, recurse: bool) -> Vec<PathBuf> {
        let roots = self
            .directories
            .range(directory..)
            .map(|(path, _)| *path)
            .take_while(|path| path.starts_with(directory));
        let mut roots: Vec<_> = roots
            .filter(|path| recurse && self.environment.kustomizations.has_kustomization_in(path))
            .collect();
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        let files = self.loose_files.range(directory..).take_while(|path| path.starts_with(directory));
        let files = files.filter(|file| {
            (recurse || file.parent() == Some(directory)) && !roots.iter().any(|root| file.starts_with(root))
        });
        let mut found: Vec<_> = files.chain(&roots).map(|path| path.to_path_buf()).collect();
        found.sort();
        found
    }
}

/// Every repository has a top, so that path alone says nothing about which is meant.
pub fn is_top(path: &str) -> bool {
    path.trim_matches(['.', '/']).is_empty()
}

/// Of the directories that `pattern` could start from: the repository, else the nearest above the
/// deployer's `file`, else the only one. The shorter the pattern, the less a match proves.
fn likeliest_top<'a>(
    by_top: &BTreeMap<&'a Path, Vec<Destination>>,
    pattern: &Path,
    file: &Path,
) -> Option<&'a Path> {
    let length = pattern.iter().count();
    let tops = || by_top.keys().copied();
    let repository = tops().find(|top| *top == by_top[top][0].boundary.directory);
    let above_file = tops().rfind(|top| file.starts_with(top)).filter(|_| length > 0);
    let only = tops().next().filter(|_| by_top.len() == 1 && length > 1);
    repository.or(above_file).or(only)
}

/// The directory from which `pattern` leads to `directory`.
fn top_of<'a>(directory: &'a Path, pattern: &Path) -> Option<&'a Path> {
    pattern.iter().rev().try_fold(directory, |rest, wanted| {
        wildcard_match(wanted.to_str()?, rest.file_name()?.to_str()?).then(|| rest.parent())?
    })
}
