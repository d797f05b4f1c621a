//! Every file, directory and URL that a kustomization refers to.

use std::path::{Path, PathBuf};

use super::inflation::Inflation;
use super::settings::{entries, inline_documents, is_inline};
use crate::discover::names::kustomization_in;
use crate::manifest::{Field, Object, Place};
use crate::vfs::{Boundary, Files};

/// Plugin configs may name further configs; real ones nest once at most.
const MAX_PLUGIN_DEPTH: usize = 8;

#[derive(Clone)]
pub struct Reference {
    pub place: Place,
    pub is_remote: bool,
    pub used_as: Use,
    /// Where it leads, if it is local.
    pub path: PathBuf,
    /// Whether it leaves the repository, and so may not be followed.
    pub is_outside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Resource,
    Component,
    Patch,
    /// The config of a generator, transformer or validator.
    Plugin,
    /// Input of a ConfigMap's generator, a schema and the like.
    Data,
    /// Input of a Secret's generator.
    Secret,
    /// A values file of a chart that is inflated.
    Values,
    /// The folder of a chart that is inflated, or the repository of one that isn't there.
    Chart,
}

impl Use {
    /// Whether Kustomize builds a directory that is used so.
    pub fn is_built(self) -> bool {
        matches!(self, Self::Resource | Self::Component | Self::Patch | Self::Plugin)
    }
}

/// `root` is the top mapping of the kustomization in `directory`.
pub fn of_file(root: Field, directory: &Path, files: &Files) -> Vec<Reference> {
    let mut all = Collector::new(directory, files);
    let list = |key| entries(root, key).flat_map(Field::items);
    let old_charts = || list("helmChartInflationGenerator");
    for chart in list("helmCharts").chain(old_charts()) {
        all.add_chart(&Inflation {
            chart,
            globals: entries(root, "helmGlobals").chain(old_charts()).collect(),
        });
    }
    all.add(list("resources").chain(list("bases")), Use::Resource);
    all.add(list("components"), Use::Component);
    all.add(list("patchesStrategicMerge"), Use::Patch);
    for patch in list("patches").chain(list("patchesJson6902")) {
        all.add(entries(patch, "path").chain([patch]), Use::Patch);
    }
    all.add(list("crds").chain(list("configurations")), Use::Data);
    for reader in list("configMapGenerator").chain(list("replacements")).chain(entries(root, "openapi")) {
        all.add_inputs(reader, Use::Data);
    }
    for generator in list("secretGenerator") {
        all.add_inputs(generator, Use::Secret);
    }
    for plugin in list("generators").chain(list("transformers")).chain(list("validators")) {
        all.add([plugin], Use::Plugin);
        all.add_plugin_inputs(plugin, directory, 0);
    }
    all.found
}

struct Collector<'a> {
    directory: &'a Path,
    boundary: Boundary,
    files: &'a Files<'a>,
    found: Vec<Reference>,
}

impl<'a> Collector<'a> {
    fn new(directory: &'a Path, files: &'a Files) -> Self {
        Self { directory, boundary: files.widest_boundary(directory), files, found: Vec::new() }
    }

    fn add<'f>(&mut self, fields: impl IntoIterator<Item = Field<'f>>, used_as: Use) {
        for field in fields {
            let Some(text) = field.raw() else { continue };
            // Text that looks like YAML is still read as a path if there is such a file.
            if !is_inline(text) || self.files.exists(&self.files.join(self.directory, text)) {
                self.found.push(self.reference(text, field, used_as));
            }
        }
    }

    fn reference(&self, text: &str, field: Field, used_as: Use) -> Reference {
        let path = self.files.join(self.directory, text);
        let is_remote = (is_url(text) || is_repository_url(text)) && !self.files.exists(&path);
        // The system resolves an absolute path, and it takes links before `..`.
        let by_system = || self.files.real(Path::new(text));
        let is_outside = !is_remote
            && (!self.boundary.allows_directory(&path)
                || (Path::new(text).has_root() && !self.boundary.allows_directory(&by_system())));
        Reference { place: field.place(), is_remote, used_as, path, is_outside }
    }

    fn add_chart(&mut self, inflation: &Inflation) {
        self.add(inflation.values_files(), Use::Values);
        let local = self.reference(&inflation.folder(), inflation.chart, Use::Chart);
        // Kustomize pulls a chart only if it isn't there.
        let is_remote = inflation.repository().is_some() && !self.files.is_dir(&local.path);
        self.found.push(Reference { is_remote, ..local });
    }

    /// The files that a generator, a replacement or a built-in plugin reads.
    fn add_inputs(&mut self, reader: Field, used_as: Use) {
        let list = |key| entries(reader, key).flat_map(Field::items);
        self.add(list("paths").chain(entries(reader, "path")), used_as);
        for (file, text) in list("files").filter_map(|file| Some((file, file.raw()?))) {
            // It may be written as `key=path`.
            let path = text.split_once('=').map_or(text, |(_, path)| path);
            self.found.push(self.reference(path, file, used_as));
        }
        self.add(list("envs").chain(entries(reader, "env")), used_as);
        self.add(list("replacements").flat_map(|item| entries(item, "path")), Use::Data);
        self.add(entries(reader, "targetFilePath"), Use::Data);
    }

    /// `field`, which is written in the directory `base`, holds or names the configs of plugins.
    /// Paths in those start from the kustomization that uses them, wherever they lie.
    fn add_plugin_inputs(&mut self, field: Field, base: &Path, depth: usize) {
        let Some(text) = field.raw() else { return };
        let files = self.files;
        let path = files.join(base, text);
        if !self.boundary.allows_directory(&path) || depth > MAX_PLUGIN_DEPTH {
            return;
        }
        if let Some(nested) = kustomization_in(&path, files) {
            let Ok(contents) = files.read(&nested) else { return };
            for root in contents.documents.iter().map(Object::root) {
                for item in entries(root, "resources").chain(entries(root, "bases")).flat_map(Field::items) {
                    self.add_plugin_inputs(item, &path, depth + 1);
                }
            }
            return;
        }
        let in_file = files.read(&path).map(|contents| contents.documents.clone()).unwrap_or_default();
        let inline = if is_inline(text) { inline_documents(field) } else { Vec::new() };
        in_file.iter().chain(&inline).for_each(|document| self.add_plugin_config(document.root()));
    }

    fn add_plugin_config(&mut self, config: Field) {
        config.get("items").items().for_each(|item| self.add_plugin_config(item));
        let kind = config.get("kind").raw().unwrap_or_default();
        if kind == "HelmChartInflationGenerator" {
            self.add_chart(&Inflation { chart: config, globals: vec![config] });
        }
        let used_as = match kind {
            "SecretGenerator" => Use::Secret,
            _ if kind.starts_with("Patch") => Use::Patch,
            _ => Use::Data,
        };
        self.add_inputs(config, used_as);
    }
}

/// Whether Kustomize downloads it where a file is wanted.
pub fn is_url(text: &str) -> bool {
    text.split_once("://")
        .is_some_and(|(scheme, _)| ["http", "https"].iter().any(|it| scheme.eq_ignore_ascii_case(it)))
}

/// Whether Kustomize clones it where a folder is wanted.
pub fn is_repository_url(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_user = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    ["git::", "http://", "https://", "ssh://", "file://", "github.com/", "github.com:"]
        .iter()
        .any(|start| text.starts_with(start))
        || text.split_once('@').is_some_and(|(user, rest)| is_user(user) && rest.contains('/'))
}
