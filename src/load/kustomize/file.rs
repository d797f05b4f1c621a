//! One kustomization file, and everything that it refers to.

use std::path::{Path, PathBuf};

use crate::load::Files;
use crate::manifest::{Field, Place};

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// Plugin configs may name further configs; real ones nest once at most.
const MAX_PLUGIN_DEPTH: usize = 8;

pub fn is_kustomization(path: &Path) -> bool {
    FILE_NAMES.iter().any(|name| path.ends_with(name))
}

pub fn file_in(directory: &Path, files: &Files) -> Option<PathBuf> {
    FILE_NAMES.iter().map(|name| directory.join(name)).find(|path| files.is_file(path))
}

#[derive(Clone)]
pub struct Kustomization {
    pub directory: PathBuf,
    pub file: PathBuf,
    /// Its top mapping, or a deployer's spec. `None` if it is empty or doesn't parse.
    settings: Option<Place>,
    pub references: Vec<Reference>,
}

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
}

impl Kustomization {
    /// `None` if `directory` has none, or only a Flux object of the same kind and file name.
    pub fn read(directory: &Path, files: &Files) -> Option<Self> {
        let file = file_in(directory, files)?;
        let document = files.read(&file).ok().and_then(|contents| contents.documents.first().cloned());
        if document.as_ref().is_some_and(|document| document.group().ends_with("fluxcd.io")) {
            return None;
        }
        let mut kustomization = Self {
            directory: directory.to_owned(),
            file,
            settings: document.as_ref().map(Place::from),
            references: Vec::new(),
        };
        if let Some(document) = &document {
            kustomization.collect(document.root(), files);
        }
        Some(kustomization)
    }

    /// The kustomization that a deployer's `spec` amounts to. `file` stands for it in messages.
    pub fn implied(
        directory: &Path,
        file: PathBuf,
        resources: &[PathBuf],
        spec: Field,
        files: &Files,
    ) -> Self {
        let listed = |path: &PathBuf| Reference {
            text: files.workdir().show(path),
            place: spec.place(),
            is_remote: false,
            written_path: path.clone(),
            used_as: Use::Resource,
            path: path.clone(),
        };
        let settings = spec.is_set().then(|| spec.place());
        let mut implied = Self {
            directory: directory.to_owned(),
            file,
            settings,
            references: resources.iter().map(listed).collect(),
        };
        spec.get("components").items().for_each(|component| implied.add(component, Use::Component, files));
        implied
    }

    pub fn namespace(&self) -> Option<&str> {
        self.text("namespace").or_else(|| self.text("targetNamespace"))
    }

    pub fn is_component(&self) -> bool {
        self.text("kind") == Some("Component")
    }

    /// Whether it passes its resources on as they are written.
    pub fn only_gathers(&self) -> bool {
        let mut keys = self.settings.iter().flat_map(|settings| settings.field().entries());
        keys.all(|(key, _)| {
            matches!(key, "apiVersion" | "kind" | "metadata" | "resources" | "bases" | "images")
        })
    }

    /// The items of one of its lists.
    pub fn list(&self, key: &str) -> impl Iterator<Item = Field<'_>> + use<'_> {
        self.field(key).into_iter().flat_map(Field::items)
    }

    /// Kustomize reads its keys without regard to case.
    pub fn field(&self, key: &str) -> Option<Field<'_>> {
        self.settings.as_ref().map(|settings| entry(settings.field(), key))
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.field(key)?.raw().filter(|text| !text.is_empty())
    }

    pub fn paths(&self, used_as: Use) -> impl Iterator<Item = &Path> {
        let references = self.references.iter().filter(move |reference| reference.used_as == used_as);
        references.map(|reference| reference.path.as_path())
    }

    fn collect(&mut self, root: Field, files: &Files) {
        let list = |key| {
            root.entries()
                .filter(move |(own, _)| own.eq_ignore_ascii_case(key))
                .flat_map(|(_, field)| field.items())
        };
        for chart in list("helmCharts") {
            for field in entry(chart, "additionalValuesFiles").items().chain([entry(chart, "valuesFile")]) {
                self.add(field, Use::Data, files);
            }
            let home = entry(entry(root, "helmGlobals"), "chartHome").raw().unwrap_or("charts");
            self.add_text(
                &format!("{home}/{}", entry(chart, "name").raw().unwrap_or_default()),
                chart,
                Use::Data,
                files,
            );
        }
        for field in list("resources").chain(list("bases")) {
            self.add(field, Use::Resource, files);
        }
        for field in list("components") {
            self.add(field, Use::Component, files);
        }
        for field in list("patchesStrategicMerge") {
            self.add(field, Use::Patch, files);
        }
        for patch in list("patches").chain(list("patchesJson6902")) {
            self.add(if patch.raw().is_some() { patch } else { entry(patch, "path") }, Use::Patch, files);
        }
        for field in list("crds").chain(list("configurations")) {
            self.add(field, Use::Data, files);
        }
        let readers = list("configMapGenerator").chain(list("secretGenerator")).chain(list("replacements"));
        for reader in readers.chain([entry(root, "openapi")]) {
            self.add_inputs(reader, Use::Data, files);
        }
        for field in list("generators").chain(list("transformers")).chain(list("validators")) {
            self.add_plugin(field, files, 0);
        }
    }

    fn add(&mut self, field: Field, used_as: Use, files: &Files) {
        let Some(text) = field.raw().filter(|text| !is_inline(text)) else {
            return;
        };
        let text = if used_as == Use::Data && !text.starts_with("http") {
            text.split_once('=').map_or(text, |(_, path)| path)
        } else {
            text
        };
        self.add_text(text, field, used_as, files);
    }

    fn add_text(&mut self, text: &str, field: Field, used_as: Use, files: &Files) {
        let path = files.join(&self.directory, text);
        let looks_remote =
            ["git@", "git::", "github.com/", "github.com:"].iter().any(|start| text.starts_with(start))
                || ["?ref=", "?version=", ".git/"].iter().any(|part| text.contains(part));
        let is_remote = text.contains("://")
            || (looks_remote && !files.is_dir(&path) && !files.is_file(&path))
            || text.starts_with("git@");
        let written_path = crate::config::normalise(&self.directory.join(text));
        self.references.push(Reference {
            text: text.to_owned(),
            place: field.place(),
            is_remote,
            written_path,
            used_as,
            path,
        });
    }

    /// The files that a generator, a replacement or a built-in plugin reads.
    fn add_inputs(&mut self, reader: Field, path_use: Use, files: &Files) {
        for field in entry(reader, "paths").items().chain([entry(reader, "path")]) {
            self.add(field, path_use, files);
        }
        let lists = ["files", "envs"].into_iter().flat_map(|key| entry(reader, key).items());
        let replacements = entry(reader, "replacements").items().map(|item| entry(item, "path"));
        for field in lists.chain(replacements).chain([entry(reader, "env"), entry(reader, "targetFilePath")])
        {
            self.add(field, Use::Data, files);
        }
    }

    /// Paths in a plugin's config start from the kustomization that uses it, wherever it lies.
    fn add_plugin(&mut self, field: Field, files: &Files, depth: usize) {
        let Some(text) = field.raw() else { return };
        if depth == 0 {
            self.add(field, Use::Plugin, files);
        }
        let base = files.workdir().absolute(&field.object().source().path);
        let path =
            files.join(if depth == 0 { &self.directory } else { base.parent().unwrap_or(&base) }, text);
        let configs = match file_in(&path, files) {
            _ if is_inline(text) => super::patch::inline_documents(field),
            Some(nested) if depth < MAX_PLUGIN_DEPTH => {
                for document in files.read(&nested).iter().flat_map(|contents| &contents.documents) {
                    for item in
                        ["resources", "bases"].into_iter().flat_map(|key| entry(document.root(), key).items())
                    {
                        self.add_plugin(item, files, depth + 1);
                    }
                }
                return;
            }
            _ => files.read(&path).map(|contents| contents.documents.clone()).unwrap_or_default(),
        };
        for config in &configs {
            let is_patch = config.kind().starts_with("Patch");
            self.add_inputs(config.root(), if is_patch { Use::Patch } else { Use::Data }, files);
        }
    }
}

/// The entry of `map` whose key is `key` in any case.
pub(super) fn entry<'a>(map: Field<'a>, key: &str) -> Field<'a> {
    let found = map.entries().find(|(own, _)| own.eq_ignore_ascii_case(key));
    found.map_or_else(|| map.get(key), |(_, field)| field)
}

/// Some lists take YAML text in place of a path.
pub(super) fn is_inline(text: &str) -> bool {
    text.trim().contains('\n') || text.contains(": ") || text.trim_start().starts_with('{')
}
