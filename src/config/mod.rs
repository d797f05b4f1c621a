//! The config file, `.kubehazard.yaml`.

mod charts;
mod clusters;
mod enforced;
mod extends;
mod ignore;
#[cfg(test)]
mod json_schema;
mod parsed;
mod paths;
mod rules;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;

pub use charts::ChartConfig;
pub use clusters::{ClusterConfig, NodePool, Platform};
pub use extends::Opener;
pub use ignore::IgnoreConfig;
pub use parsed::Parsed;
pub use paths::PathSet;
pub use rules::{Level, RuleEntry};

use crate::kube::admission::Injector;
use crate::manifest::{Contents, Field, FlawKind, Place, Tool};
use crate::source::{Location, Source, SourceKind};
use crate::text;
use crate::vfs::{Files, is_within};

pub const FILE_NAME: &str = ".kubehazard.yaml";

/// What the file says. Every key is optional, and paths are relative to the file.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Settings {
    /// Other configs, each by its path or by a git address with a pinned `ref`. A later one wins.
    extends: Vec<String>,
    pub exclude: PathSet,
    rules: BTreeMap<String, rules::RuleSetting>,
    /// Files or folders of policies, which need no binding.
    pub policies: Vec<PathBuf>,
    pub bundles: Vec<BundleConfig>,
    pub ignore: Vec<IgnoreConfig>,
    pub charts: Vec<ChartConfig>,
    pub clusters: Vec<ClusterConfig>,
    pub injectors: Vec<Injector>,
}

/// Paths that are applied together, in this order.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct BundleConfig {
    pub name: String,
    pub paths: PathSet,
    pub applied_by: Option<Parsed<Tool>>,
    pub namespace: Option<String>,
}

#[derive(Clone, Default)]
pub struct Config {
    /// With those of the configs that it extends.
    pub settings: Settings,
    /// The entries of `rules`, the nearest config's first.
    pub rules: Vec<RuleEntry>,
    pub file: PathBuf,
    /// `file`, as findings name it.
    name: PathBuf,
    /// The directory that its paths start from.
    pub directory: PathBuf,
    /// The top of the repository that the config belongs to, which its paths may not leave. `None` for a
    /// config that the user named.
    repository: Option<PathBuf>,
    /// Where each item of each list is written, so that findings and errors can quote it.
    items: BTreeMap<String, Vec<Place>>,
    /// How many files it is made of.
    layers: usize,
}

impl Config {
    /// The nearest config file at or above the directory that holds all of `paths`.
    pub fn nearest_file(paths: &[&Path], files: &Files) -> Option<PathBuf> {
        let above_first = paths.first().into_iter().flat_map(|first| first.ancestors());
        let above_all = above_first.filter(|directory| paths.iter().all(|path| path.starts_with(directory)));
        above_all.map(|directory| directory.join(FILE_NAME)).find(|file| files.is_file(file))
    }

    /// The file alone, without what it extends.
    fn read(path: &Path, repository: Option<PathBuf>, files: &Files) -> Result<Self> {
        let workdir = files.workdir();
        let name = workdir.show(path);
        if repository.as_ref().is_some_and(|top| !is_within(&files.real(path), top)) {
            bail!("the config {name} is a link that leaves the repository; name its target with --config");
        }
        let bytes = files.system.read(path).with_context(|| format!("cannot read the config {name}"))?;
        let source = Source::decode(workdir.relative(path), SourceKind::Disk, bytes);
        // Our own reader goes first, as it refuses runaway nesting and aliases at once.
        let contents = Contents::read(source.clone());
        if let Some(flaw) = contents.flaws.iter().find(|flaw| flaw.kind == FlawKind::Syntax) {
            return Err(anyhow!("{}: {}", flaw.location, flaw.message));
        }
        let settings: Option<Settings> =
            serde_yaml::from_str(source.text()).map_err(|error| explain(&name, &error))?;
        let (mut settings, top) =
            (settings.unwrap_or_default(), contents.documents.first().map(|it| it.root()));
        let lists = top.into_iter().flat_map(Field::entries);
        let entry = |(name, setting): (String, _)| {
            Some(RuleEntry { place: top?.get("rules").get(&name).place(), name, setting, layer: 0 })
        };
        let mut config = Self {
            rules: std::mem::take(&mut settings.rules).into_iter().filter_map(entry).collect(),
            settings,
            file: path.to_owned(),
            name: source.path.clone(),
            directory: path.parent().unwrap_or(path).to_owned(),
            repository,
            items: lists
                .map(|(key, list)| (key.to_owned(), list.items().map(Field::place).collect()))
                .collect(),
            layers: 1,
        };
        config.confine(&config.settings.policies, top.map(|it| it.get("policies")), "--policy", files)?;
        clusters::validate(&config, files)?;
        // Absolute paths keep their meaning in a config that extends this one.
        let Settings { policies, clusters, charts, .. } = &mut config.settings;
        for path in policies.iter_mut().chain(clusters.iter_mut().flat_map(|cluster| &mut cluster.facts)) {
            *path = config.directory.join(&*path);
        }
        charts.iter_mut().for_each(|chart| chart.start = config.directory.clone());
        Ok(config)
    }

    /// A config that only excludes what `globs` match in `directory`.
    pub fn excluding(directory: &Path, globs: &[&str]) -> Self {
        let settings = Settings { exclude: PathSet::of(globs), ..Settings::default() };
        Self { settings, directory: directory.to_owned(), ..Self::default() }
    }

    /// Item `index` of a top-level list, to quote.
    pub fn item(&self, list: &str, index: usize) -> Option<Field<'_>> {
        Some(self.items.get(list)?.get(index)?.field())
    }

    /// Whether `location` is in the config's own file, and not in one that it extends.
    pub fn is_written_at(&self, location: &Location) -> bool {
        self.name == location.source.path
    }

    /// The entry of `rules` that decides a rule's level. `names` are those that cover the rule, narrowest
    /// first. The nearest config with any of them wins, and within it the narrowest name.
    pub fn rule_entry(&self, names: &[&str]) -> Option<&RuleEntry> {
        let ranked = self
            .rules
            .iter()
            .filter_map(|it| Some((it.layer, names.iter().position(|name| *name == it.name)?, it)));
        ranked.min_by_key(|(layer, breadth, _)| (*layer, *breadth)).map(|(.., entry)| entry)
    }

    pub fn resolve(&self, path: &Path, files: &Files) -> PathBuf {
        files.real(&self.directory.join(path))
    }

    /// Whether the config may name `path`, whose links are resolved.
    fn may_name(&self, path: &Path) -> bool {
        self.repository.as_ref().is_none_or(|top| is_within(path, top))
    }

    /// Refuses the first of `paths`, the items of `list`, that leaves the repository.
    fn confine(&self, paths: &[PathBuf], list: Option<Field>, flag: &str, files: &Files) -> Result<()> {
        match paths.iter().position(|path| !self.may_name(&self.resolve(path, files))) {
            Some(index) => Err(outside(&paths[index], list.and_then(|list| list.items().nth(index)), flag)),
            None => Ok(()),
        }
    }

    /// Its `paths`, as they would be given on the command line.
    pub fn as_arguments(&self, paths: &[PathBuf], files: &Files) -> Vec<PathBuf> {
        // A file that is called `-` is not standard input.
        let unambiguous = |path: PathBuf| if path == Path::new("-") { "./-".into() } else { path };
        paths.iter().map(|path| unambiguous(files.workdir().relative(&self.resolve(path, files)))).collect()
    }

    /// `path` as the config's own globs see it.
    pub fn relative(&self, path: &Path) -> PathBuf {
        pathdiff::diff_paths(path, &self.directory).unwrap_or_else(|| path.to_owned())
    }
}

/// An error that names the line of `field`.
pub fn error_at(field: Option<Field>, message: impl Display) -> anyhow::Error {
    match field.map(|field| field.place().location()) {
        Some(location) => anyhow!("{location}: {message}"),
        None => anyhow!("{message}"),
    }
}

/// The error for a path that leaves the repository. `instead` is how the user can give it.
fn outside(path: &Path, field: Option<Field>, instead: &str) -> anyhow::Error {
    let path = path.display();
    error_at(field, format!("{path} leads outside the repository; move it inside, or give it with {instead}"))
}

/// Moves serde's position to the front, and turns its list of keys into a suggestion.
fn explain(file: &str, error: &serde_yaml::Error) -> anyhow::Error {
    let full = error.to_string();
    let mut message = full.rsplit_once(" at line ").map_or(&*full, |(message, _)| message).to_owned();
    if let Some((head, expected)) = message.split_once("`, expected ")
        && let Some((_, unknown)) = head.rsplit_once('`')
        && let Some(near) = text::nearest(unknown, expected.split('`').skip(1).step_by(2))
    {
        message = format!("{head}`; did you mean `{near}`?");
    }
    let message = message.replace("unknown field", "unknown key").replace("missing field", "missing key");
    match error.location() {
        Some(at) => anyhow!("{file}:{}:{}: {message}", at.line(), at.column()),
        None => anyhow!("{file}: {message}"),
    }
}
