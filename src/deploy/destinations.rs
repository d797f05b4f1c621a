//! Which directories of the input a deployer's path means.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use foldhash::{HashMap, HashSet};
use regex::Regex;

use super::mistake::Mistake;
use super::plan::{Gap, Uncertainty};
use super::source_ignore::IgnoreFiles;
use crate::discover::names::{is_candidate, kustomization_in};
use crate::discover::{Inventory, Role};
use crate::kube::gitops::is_main_branch;
use crate::kube::kinds;
use crate::manifest::{Answer, Field, Object, is_placeholder};
use crate::memo::Memo;
use crate::render::{Bases, Environment};
use crate::text::{self, wildcard_match};
use crate::vfs::{Boundary, Workdir, normalise};

static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$\{[^}]*\}").expect("the pattern is valid"));

pub struct Destinations<'a> {
    pub environment: Environment<'a>,
    pub bases: &'a Bases,
    /// Every directory that is in the input whole.
    directories: BTreeMap<&'a Path, &'a Arc<Boundary>>,
    /// The same, under each name in their paths.
    by_name: HashMap<&'a OsStr, Vec<&'a Path>>,
    /// Every file, with whether its flaws are reported whoever deploys it.
    files: BTreeMap<&'a Path, bool>,
    charts: BTreeSet<&'a Path>,
    /// By the folder of a deployer.
    boundaries: Memo<PathBuf, Arc<Boundary>>,
    pub ignore_files: Arc<IgnoreFiles>,
    artifact_generators: OnceLock<Vec<Object>>,
}

/// What a deployer says of the repository that its paths are in.
#[derive(Clone, Copy, Default)]
pub struct Repository<'a> {
    pub url: Option<&'a str>,
    /// `None` if it is no git repository, or is held at a tag or a commit.
    pub branch: Option<&'a str>,
    /// Whether convention says that it is the one which holds the deployer.
    pub is_own_by_name: bool,
}

impl Repository<'_> {
    pub fn is_on_main(self) -> bool {
        self.branch.is_some_and(is_main_branch)
    }
}

pub struct Destination {
    pub directory: PathBuf,
    pub boundary: Arc<Boundary>,
    /// Where the deployer's paths start from.
    pub top: PathBuf,
    pub uncertainty: Option<Uncertainty>,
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
        let on_disk = inventory.files().filter(|(entry, _)| entry.is_on_disk());
        let has_flaws = |role: &Role| matches!(role, Role::Manifest(manifest) if !manifest.flaws.is_empty());
        Self {
            environment,
            bases,
            directories,
            by_name,
            files: on_disk.map(|(entry, role)| (&*entry.path, has_flaws(role))).collect(),
            charts: inventory.charts.keys().map(PathBuf::as_path).collect(),
            boundaries: Memo::default(),
            ignore_files: Arc::default(),
            artifact_generators: OnceLock::new(),
        }
    }

    /// All that the input defines, as they are written.
    pub fn artifact_generators(&self) -> &[Object] {
        let (files, kind) = (self.environment.files, kinds::FLUX_ARTIFACT_GENERATOR);
        // Parsing runs in parallel, so inside the cell a thread could come to wait for itself.
        self.artifact_generators.get().unwrap_or_else(|| {
            let finder = memchr::memmem::Finder::new(kind.name);
            let may_hold_one = |path: &&&Path| {
                files.source(path).is_ok_and(|it| finder.find(it.text().as_bytes()).is_some())
            };
            let contents = self.files.keys().filter(may_hold_one).flat_map(|path| files.read(path));
            let all = contents.flat_map(|it| it.objects.clone()).filter(|it| it.is(kind)).collect();
            self.artifact_generators.get_or_init(|| all)
        })
    }

    pub fn file_of(&self, deployer: &Object) -> PathBuf {
        self.environment.files.workdir().absolute(&deployer.written_at().source.path)
    }

    /// The repository that holds `deployer`.
    pub fn boundary_of(&self, deployer: &Object) -> Arc<Boundary> {
        let file = self.file_of(deployer);
        let known = file.parent().and_then(|folder| self.directories.get(folder));
        let unwalked = || Arc::new(self.environment.files.boundary(&file));
        known.map_or_else(|| self.boundaries.get(file.clone(), unwalked), |boundary| Arc::clone(boundary))
    }

    pub fn is_here(&self, repository: Repository, boundary: &Boundary) -> Answer {
        match repository
            .url
            .filter(|url| !is_placeholder(url))
            .map(|url| boundary.is_clone_of(url, self.environment.files.system))
        {
            // Repositories get renamed.
            Some(Answer::No) if repository.is_own_by_name => Answer::Unknown,
            answer => answer.unwrap_or(Answer::Unknown),
        }
    }

    /// The folders that `path` may mean. There is at least one.
    pub fn locate(
        &self,
        deployer: &Object,
        path: Field,
        repository: Repository,
    ) -> Result<Vec<Destination>, Gap> {
        self.locate_as(deployer, (path, path.raw().unwrap_or(".")), repository)
    }

    /// The same, for a `path` that stands for `text`.
    pub fn locate_as(
        &self,
        deployer: &Object,
        (path, text): (Field, &str),
        repository: Repository,
    ) -> Result<Vec<Destination>, Gap> {
        let files = self.environment.files;
        let boundary = self.boundary_of(deployer);
        let is_here = self.is_here(repository, &boundary);
        let is_likely_here = is_here.is_yes() || repository.is_own_by_name;
        let mut found =
            if is_top(text) && !is_likely_here { Vec::new() } else { self.resolve(deployer, text) };
        found.retain(|destination| !self.is_here(repository, &destination.boundary).is_no());
        let top = boundary.directory.clone();
        // In a git repository that is known, a path starts at the top.
        let moved = found.extract_if(.., |it| is_here.is_yes() && it.top != it.boundary.directory).last();
        if !found.is_empty() {
            let is_short = normalise(Path::new(text)).iter().count() < 2;
            let uncertainty = match repository.url.is_none() && !repository.is_own_by_name {
                _ if is_placeholder(text) => Some(Uncertainty::Folder),
                true => Some(if is_short { Uncertainty::Folder } else { Uncertainty::Source }),
                false => None,
            };
            return Ok(found.into_iter().map(|it| Destination { uncertainty, ..it }).collect());
        }
        let directory = files.join(&top, text.trim_start_matches('/'));
        let holds_no_manifest = || {
            files
                .all_under(&directory, &boundary)
                .is_ok_and(|all| !all.is_empty() && !all.iter().any(|it| is_candidate(it)))
        };
        Err(if is_here.is_no() {
            Gap::Elsewhere("deploys from another repository")
        } else if is_placeholder(text) {
            Gap::not_followed("has a variable in its path")
        } else if !directory.starts_with(&top) || !self.directories.contains_key(&*top) {
            Gap::not_followed("deploys a folder that is not in the input")
        } else if is_likely_here && files.is_dir(&directory) && holds_no_manifest() {
            return Ok(vec![Destination { directory, boundary, top, uncertainty: None }]);
        } else if is_top(text) && !is_likely_here {
            Gap::Elsewhere("deploys a folder that may be another repository's")
        } else if files.exists(&directory) {
            Gap::not_followed("deploys a folder that is excluded, or that may be another repository's")
        } else {
            let mut gap = self.missing(path, (text, &top), repository, is_here);
            if let (Gap::Mistake(mistake), Some(moved)) = (&mut gap, moved) {
                mistake.help = format!("did you mean {}?", Workdir::at(&top).show(&moved.directory));
            }
            gap
        })
    }

    /// The gap or mistake for a `path` that doesn't exist below `start`. It is written at `field`.
    pub fn missing(
        &self,
        field: Field,
        (path, start): (&str, &Path),
        repository: Repository,
        is_here: Answer,
    ) -> Gap {
        let files = self.environment.files;
        let wanted = files.join(start, path.trim_start_matches('/'));
        let absent = wanted.ancestors().take_while(|above| !files.exists(above)).last().unwrap_or(&wanted);
        let boundary = self.boundary_of(field.object());
        let above = absent.parent().map(|it| files.real(it)).filter(|it| boundary.allows_file(it, start));
        let siblings = above.as_ref().and_then(|it| files.system.children(it).ok()).unwrap_or_default();
        // An empty folder is a submodule that hasn't been cloned.
        if !repository.is_on_main() || siblings.is_empty() {
            const REASON: &str =
                "names a path that is not here, and may be in another revision or repository";
            let is_other = !is_here.is_yes() && !repository.is_own_by_name;
            return if is_other { Gap::Elsewhere(REASON) } else { Gap::not_followed(REASON) };
        }
        let name = absent.file_name().unwrap_or_default().to_string_lossy();
        let rest = wanted.strip_prefix(absent).unwrap_or(Path::new(""));
        let fitting = siblings
            .iter()
            .filter(|(sibling, _)| rest.as_os_str().is_empty() || files.exists(&sibling.join(rest)));
        let nearest = text::nearest(&name, fitting.filter_map(|(sibling, _)| sibling.file_name()?.to_str()));
        let meant = nearest.map(|nearest| {
            path.split('/')
                .map(|part| if part == name { nearest } else { part })
                .collect::<Vec<_>>()
                .join("/")
        });
        let has_own_start = repository.is_own_by_name && absent.parent() != Some(start);
        if !is_here.is_yes() && meant.is_none() && !has_own_start {
            return Gap::Elsewhere("names a path that is not here, and may be in another repository");
        }
        let mut mistake = Mistake::missing_path(field.place().location(), path, meant);
        mistake.condition = (!is_here.is_yes())
            .then_some("its source is this repository (a git remote of that URL would settle it)");
        if files.system.is_unstaged(&wanted) {
            mistake.help = "add it to git".to_owned();
        }
        mistake.into()
    }

    pub fn is_chart(&self, directory: &Path) -> bool {
        self.charts.contains(directory)
    }

    /// `path` starts from the repository, or from a folder of it; `${VAR}` stands for any name.
    fn resolve(&self, deployer: &Object, path: &str) -> Vec<Destination> {
        let pattern = normalise(Path::new(VARIABLE.replace_all(path, "*").trim_start_matches('/')));
        let top = self.boundary_of(deployer).directory.clone();
        if let Some((directory, boundary)) = self.directories.get_key_value(&*top.join(&pattern)) {
            return vec![Destination {
                directory: directory.to_path_buf(),
                boundary: Arc::clone(boundary),
                top,
                uncertainty: None,
            }];
        }
        let mut by_top: BTreeMap<&Path, Vec<Destination>> = BTreeMap::new();
        // Variables alone would match every folder, so they stand only for roots.
        let is_vague = pattern.iter().all(|name| name == "*") && path.contains("${");
        let may_be_meant = |it: &&Path| !is_vague || kustomization_in(it, self.environment.files).is_some();
        for directory in self.candidates(&pattern).into_iter().filter(may_be_meant) {
            let boundary = self.directories[directory];
            if let Some(top) = top_of(directory, &pattern).filter(|top| top.starts_with(&boundary.directory))
            {
                let destination = Destination {
                    directory: directory.to_path_buf(),
                    boundary: Arc::clone(boundary),
                    top: top.to_owned(),
                    uncertainty: None,
                };
                by_top.entry(top).or_default().push(destination);
            }
        }
        let top = likeliest_top(&by_top, &pattern, &self.file_of(deployer));
        top.and_then(|top| by_top.remove(top)).unwrap_or_default()
    }

    /// The directories that could match: those with the rarest of the names that `pattern` spells out.
    fn candidates(&self, pattern: &Path) -> Vec<&'a Path> {
        let names = pattern.iter().filter(|name| !name.as_encoded_bytes().contains(&b'*'));
        let holders = names.map(|name| self.by_name.get(name).map_or(&[][..], Vec::as_slice));
        let fewest = holders.min_by_key(|directories| directories.len());
        fewest.map_or_else(|| self.directories.keys().copied().collect(), <[_]>::to_vec)
    }

    /// The files of the input at any depth of `directory`, in order.
    pub fn files_under<'s>(&'s self, directory: &'s Path) -> impl Iterator<Item = &'s Path> {
        self.files
            .range(directory..)
            .map(|(file, _)| *file)
            .take_while(move |file| file.starts_with(directory))
    }

    pub fn shows_flaws_of(&self, file: &Path) -> bool {
        self.files.get(file) == Some(&true)
    }
}

/// Every repository has a top, so that path alone says nothing about which is meant.
fn is_top(path: &str) -> bool {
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
