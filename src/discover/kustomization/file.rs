//! One kustomization file, and its settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::references::{self, Reference, Use};
use super::settings::entry;
use crate::discover::names::kustomization_in;
use crate::manifest::{Field, Object, Place};
use crate::source::Source;
use crate::vfs::Files;

/// Each kind that can be generated, and the list of its generators.
pub const GENERATORS: [(&str, &str); 2] =
    [("ConfigMap", "configMapGenerator"), ("Secret", "secretGenerator")];

#[derive(Clone)]
pub struct Kustomization {
    pub directory: PathBuf,
    pub file: PathBuf,
    /// Its top mapping. `None` if it is empty or doesn't parse.
    settings: Option<Place>,
    pub references: Vec<Reference>,
}

impl Kustomization {
    /// `None` if `directory` has none, or only a Flux object of the same kind and file name.
    pub fn read(directory: &Path, files: &Files) -> Option<Self> {
        let file = kustomization_in(directory, files)?;
        let document = files.read(&file).ok().and_then(|contents| contents.documents.first().cloned());
        if document.as_ref().is_some_and(|document| document.group().ends_with("fluxcd.io")) {
            return None;
        }
        Some(Self::of(directory, file, document.as_ref(), files))
    }

    /// With `document` as its settings, whatever `file` holds.
    pub fn of(directory: &Path, file: PathBuf, document: Option<&Object>, files: &Files) -> Self {
        let references = document.map(|it| references::of_file(it.root(), directory, files));
        Self {
            directory: directory.to_owned(),
            file,
            settings: document.map(Place::from),
            references: references.unwrap_or_default(),
        }
    }

    pub fn settings(&self) -> Option<&Place> {
        self.settings.as_ref()
    }

    /// The text that its settings are written in.
    pub fn settings_source(&self) -> Option<&Arc<Source>> {
        Some(self.settings.as_ref()?.object().source())
    }

    pub fn namespace(&self) -> Option<&str> {
        self.text("namespace")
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

    /// Whether it names `file` as a patch, but only in a comment, as scaffolds do with their options.
    pub fn switches_off_patch(&self, file: &Path) -> bool {
        let Some((settings, path)) = self.settings.as_ref().zip(file.strip_prefix(&self.directory).ok())
        else {
            return false;
        };
        let comments = settings
            .field()
            .object()
            .source()
            .text()
            .lines()
            .filter_map(|line| line.trim().strip_prefix('#'));
        comments.filter_map(|comment| comment.trim().strip_prefix("- ")).any(|item| {
            let keyed = item.strip_prefix("path:");
            let named = keyed.unwrap_or(item).split_whitespace().next().unwrap_or_default();
            (keyed.is_some() || named.contains("patch")) && Path::new(named.trim_start_matches("./")) == path
        })
    }

    /// Kustomize reads its keys without regard to case.
    pub fn field(&self, key: &str) -> Option<Field<'_>> {
        self.settings.as_ref().map(|settings| entry(settings.field(), key))
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.field(key)?.raw().filter(|text| !text.is_empty())
    }

    pub fn paths(&self, used_as: Use) -> impl Iterator<Item = &Path> {
        let references = self.followed().filter(move |reference| reference.used_as == used_as);
        references.map(|reference| reference.path.as_path())
    }

    /// The references that may be read.
    pub fn followed(&self) -> impl Iterator<Item = &Reference> {
        self.references.iter().filter(|reference| !reference.is_outside)
    }
}
