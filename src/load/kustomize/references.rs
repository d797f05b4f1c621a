//! Every file, directory and URL that a kustomization refers to.

use std::path::{Path, PathBuf};

use super::file::{entry, file_in, is_inline};
use super::patch::inline_documents;
use crate::config::normalise;
use crate::load::Files;
use crate::manifest::{Field, Place};

/// Plugin configs may name further configs; real ones nest once at most.
const MAX_PLUGIN_DEPTH: usize = 8;

#[derive(Clone)]
pub struct Reference {
    pub text: String,
    pub place: Place,
    pub is_remote: bool,
    /// The path before links are resolved.
    pub written_path: PathBuf,
    pub used_as: Use,
    /// Where it leads, if it is local.
    pub path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Resource,
    Component,
    Patch,
    /// The config of a generator, transformer or validator.
    Plugin,
    /// Input of a generator, a schema and the like.
    Data,
    /// The folder of a chart that is inflated, or the repository of one that isn't there.
    Chart,
}

impl Use {
    /// Whether Kustomize builds a directory that is used so.
    pub fn is_built(self) -> bool {
        !matches!(self, Self::Data | Self::Chart)
    }
}

/// `root` is the top mapping of the kustomization in `directory`.
pub fn of_file(root: Field, directory: &Path, files: &Files) -> Vec<Reference> {
    let mut all = Collector { directory, files, found: Vec::new() };
    let list = |key| {
        let lists = root.entries().filter(move |(own, _)| own.eq_ignore_ascii_case(key));
        lists.flat_map(|(_, field)| field.items())
    };
    for chart in list("helmCharts") {
        all.add_chart(chart, entry(root, "helmGlobals"));
    }
    all.add(list("resources").chain(list("bases")), Use::Resource);
    all.add(list("components"), Use::Component);
    all.add(list("patchesStrategicMerge"), Use::Patch);
    let patches = list("patches").chain(list("patchesJson6902"));
    all.add(
        patches.map(|patch| if patch.raw().is_some() { patch } else { entry(patch, "path") }),
        Use::Patch,
    );
    all.add(list("crds").chain(list("configurations")), Use::Data);
    let readers = list("configMapGenerator").chain(list("secretGenerator")).chain(list("replacements"));
    for reader in readers.chain([entry(root, "openapi")]) {
        all.add_inputs(reader, Use::Data);
    }
    for plugin in list("generators").chain(list("transformers")).chain(list("validators")) {
        all.add([plugin], Use::Plugin);
        all.add_plugin_inputs(plugin, directory, 0);
    }
    all.found
}

/// The `resources` that a deployer finds in `directory`, and the components of its `spec`.
pub fn of_deployer(spec: Field, resources: &[PathBuf], directory: &Path, files: &Files) -> Vec<Reference> {
    let listed = |path: &PathBuf| Reference {
        text: files.workdir().show(path),
        place: spec.place(),
        is_remote: false,
        written_path: path.clone(),
        used_as: Use::Resource,
        path: path.clone(),
    };
    let mut all = Collector { directory, files, found: resources.iter().map(listed).collect() };
    all.add(spec.get("components").items(), Use::Component);
    all.found
}

struct Collector<'a> {
    directory: &'a Path,
    files: &'a Files<'a>,
    found: Vec<Reference>,
}

impl Collector<'_> {
    fn add<'f>(&mut self, fields: impl IntoIterator<Item = Field<'f>>, used_as: Use) {
        for field in fields {
            let Some(text) = field.raw().filter(|text| !is_inline(text)) else { continue };
            // A generator's file may be written as `key=path`.
            let may_have_key = used_as == Use::Data && !text.starts_with("http");
            let path = text.split_once('=').filter(|_| may_have_key).map_or(text, |(_, path)| path);
            self.add_text(path, field, used_as);
        }
    }

    fn add_text(&mut self, text: &str, field: Field, used_as: Use) {
        let path = self.files.join(self.directory, text);
        let is_url = text.contains("://") || text.starts_with("git@");
        let looks_remote =
            ["git::", "github.com/", "github.com:"].iter().any(|start| text.starts_with(start))
                || ["?ref=", "?version=", ".git/"].iter().any(|part| text.contains(part));
        self.found.push(Reference {
            text: text.to_owned(),
            place: field.place(),
            is_remote: is_url || (looks_remote && !self.files.is_dir(&path) && !self.files.is_file(&path)),
            written_path: normalise(&self.directory.join(text)),
            used_as,
            path,
        });
    }

    fn add_chart(&mut self, chart: Field, globals: Field) {
        let setting = |map, key| entry(map, key).raw().filter(|text| !text.is_empty());
        self.add(
            entry(chart, "additionalValuesFiles").items().chain([entry(chart, "valuesFile")]),
            Use::Data,
        );
        let home = setting(globals, "chartHome").unwrap_or("charts");
        let (name, repository) = (setting(chart, "name").unwrap_or_default(), setting(chart, "repo"));
        let folder = match repository.and(entry(chart, "version").spelling()) {
            Some(version) => format!("{home}/{name}-{}/{name}", version.trim_matches(['"', '\''])),
            None => format!("{home}/{name}"),
        };
        self.add_text(&folder, chart, Use::Chart);
        // Kustomize pulls a chart only if it isn't there.
        if let Some((url, local)) =
            repository.zip(self.found.last()).filter(|(_, it)| !self.files.is_dir(&it.path))
        {
            self.found.push(Reference { text: url.to_owned(), is_remote: true, ..local.clone() });
        }
    }

    /// The files that a generator, a replacement or a built-in plugin reads.
    fn add_inputs(&mut self, reader: Field, path_use: Use) {
        self.add(entry(reader, "paths").items().chain([entry(reader, "path")]), path_use);
        self.add(["files", "envs"].into_iter().flat_map(|key| entry(reader, key).items()), Use::Data);
        self.add(entry(reader, "replacements").items().map(|item| entry(item, "path")), Use::Data);
        self.add([entry(reader, "env"), entry(reader, "targetFilePath")], Use::Data);
    }

    /// `field`, which is written in the directory `base`, holds or names the configs of plugins.
    /// Paths in those start from the kustomization that uses them, wherever they lie.
    fn add_plugin_inputs(&mut self, field: Field, base: &Path, depth: usize) {
        let Some(text) = field.raw() else { return };
        let files = self.files;
        let documents = |file: &Path| files.read(file).map(|it| it.documents.clone()).unwrap_or_default();
        let path = files.join(base, text);
        let configs = match file_in(&path, files) {
            _ if is_inline(text) => inline_documents(field),
            Some(nested) if depth < MAX_PLUGIN_DEPTH => {
                let real = files.workdir().absolute(&nested);
                for document in documents(&nested) {
                    let lists = ["resources", "bases"].map(|key| entry(document.root(), key));
                    for item in lists.into_iter().flat_map(Field::items) {
                        self.add_plugin_inputs(item, real.parent().unwrap_or(&real), depth + 1);
                    }
                }
                return;
            }
            _ => documents(&path),
        };
        for config in &configs {
            if config.kind() == "HelmChartInflationGenerator" {
                self.add_chart(config.root(), config.root());
            }
            let is_patch = config.kind().starts_with("Patch");
            self.add_inputs(config.root(), if is_patch { Use::Patch } else { Use::Data });
        }
    }
}
