//! One source of an Application, with its override files merged in.

use std::path::PathBuf;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::deploy::destinations::{Destination, Repository};
use crate::deploy::edit::{self, given, value_of};
use crate::deploy::plan::Gap;
use crate::manifest::{Field, FlawKind, Object};
use crate::remote::Fetched;
use crate::render::value::Value;
use crate::vfs::Files;

/// As Go's `os.Expand` reads one.
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\$(?:\{([^}]*)\}|([-*#$@!?0-9]|[A-Za-z_][A-Za-z0-9_]*))").expect("the pattern is valid")
});

pub struct Source<'a> {
    pub application: &'a Object,
    pub field: Field<'a>,
    /// For a chart from elsewhere, the top of the Application's own repository.
    pub destination: &'a Destination,
    /// For a chart from elsewhere: the download, if it has been fetched, and the chart's folder in it.
    pub outside: Option<(Option<&'a Fetched>, &'a str)>,
}

pub fn repository_of(source: Field<'_>) -> Repository<'_> {
    let url = source.get("repoURL").raw();
    Repository {
        url,
        branch: Some(source.get("targetRevision").raw().unwrap_or_default()),
        is_own_by_name: false,
    }
}

pub fn broken(field: Field, message: impl Into<String>) -> Gap {
    Gap::Broken(message.into(), field.place().location())
}

impl Source<'_> {
    /// `text` with Argo CD's own variables filled in. Any other becomes empty.
    pub fn expand(&self, text: &str) -> String {
        let value = |found: &Captures| {
            let name = found.get(1).or(found.get(2)).map_or("", |name| name.as_str());
            let field = match name {
                "$" => return name.to_owned(),
                "ARGOCD_APP_NAME" => self.application.at("metadata.name"),
                "ARGOCD_APP_NAMESPACE" => self.application.at("spec.destination.namespace"),
                "ARGOCD_APP_PROJECT_NAME" => self.application.at("spec.project"),
                "ARGOCD_APP_SOURCE_REPO_URL" => self.field.get("repoURL"),
                "ARGOCD_APP_SOURCE_PATH" => self.field.get("path"),
                "ARGOCD_APP_SOURCE_TARGET_REVISION" => self.field.get("targetRevision"),
                _ if name.starts_with("ARGOCD_APP_REVISION") => return format!("${{{name}}}"),
                _ => return String::new(),
            };
            field.raw().unwrap_or_default().to_owned()
        };
        VARIABLE.replace_all(text, value).into_owned()
    }

    /// `.argocd-source.yaml`, and the one for this Application alone, if they are there.
    pub fn override_files(&self, files: &Files) -> Vec<PathBuf> {
        let Destination { directory, boundary, .. } = self.destination;
        let names = [String::new(), format!("-{}", self.application.name().unwrap_or_default())];
        let paths = names.iter().map(|name| files.join(directory, &format!(".argocd-source{name}.yaml")));
        paths.filter(|path| files.is_file(path) && boundary.allows_file(path, directory)).collect()
    }

    /// `None` if there are no `overrides`.
    pub fn merged(&self, overrides: &[PathBuf], files: &Files) -> Result<Option<Object>, Gap> {
        let mut merged = value_of(self.field);
        for contents in overrides.iter().filter_map(|file| files.read(file).ok()) {
            if let Some(flaw) = contents.flaws.iter().find(|flaw| flaw.kind == FlawKind::Syntax) {
                return Err(Gap::Broken(flaw.message.clone(), flaw.location.clone()));
            }
            let Some(mut patch) = contents.documents.first().map(|it| value_of(it.root())) else { continue };
            for key in ["chart", "path", "repoURL", "targetRevision"] {
                patch.remove(key);
            }
            drop_nulls(&mut patch);
            edit::merge(&mut merged, &patch);
        }
        Ok(Some(merged).filter(|_| !overrides.is_empty()).and_then(edit::to_object))
    }

    /// The options of a tool, unless they are all empty: Argo CD then takes them out.
    pub fn options(&self, tool: &str) -> Option<Field<'_>> {
        let counts = |(key, field): (&str, Field)| {
            let only_qualifies =
                key.starts_with("forceCommon") || key.starts_with("label") || key.ends_with("Envsubst");
            !only_qualifies && has_content(field)
        };
        Some(self.field.get(tool)).filter(|options| options.entries().any(counts))
    }
}

fn has_content(field: Field) -> bool {
    let has_entries =
        || field.entries().any(|(_, it)| it.is_set() && (it.raw().is_some() || has_content(it)));
    given(field).is_some()
        || field.bool() == Some(true)
        || field.int().is_some()
        || field.items().next().is_some()
        || has_entries()
}

/// Argo CD decodes the merged source over the original, so a null in an override removes nothing.
fn drop_nulls(value: &mut Value) {
    if let Some(entries) = value.entries_mut() {
        entries.retain(|entry| !entry.value.is_null());
        entries
            .iter_mut()
            .filter(|entry| &*entry.key != "valuesObject")
            .for_each(|it| drop_nulls(&mut it.value));
    }
}
