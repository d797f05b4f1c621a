//! A kustomization's patches, and which objects each may change.

use regex::Regex;

use super::file::{Kustomization, entry, is_inline};
use crate::load::Files;
use crate::manifest::{Contents, Field, Object};
use crate::source::{Source, SourceKind};

pub struct Patch<'a> {
    /// A strategic merge patch, or a list of JSON patch operations.
    pub body: Object,
    /// The `target` selector, where there is one.
    target: Option<Field<'a>>,
}

/// The documents in the text of `field`.
pub fn inline_documents(field: Field) -> Vec<Object> {
    let path = field.object().source().path.clone();
    let source = Source::new(path, SourceKind::Rendered, field.raw().unwrap_or_default().to_owned());
    Contents::read(source).documents
}

impl<'a> Patch<'a> {
    /// In the order in which Kustomize applies them.
    pub fn all_of(kustomization: &'a Kustomization, files: &Files) -> Vec<Self> {
        let lists = ["patchesStrategicMerge", "patches", "patchesJson6902"];
        let mut patches = Vec::new();
        for item in lists.into_iter().flat_map(|key| kustomization.list(key)) {
            let (path, text) = match item.raw() {
                Some(text) if is_inline(text) => (None, item),
                Some(path) => (Some(path), item),
                None => (entry(item, "path").raw(), entry(item, "patch")),
            };
            let bodies = match path {
                Some(path) => {
                    let contents = files.read(&files.join(&kustomization.directory, path));
                    contents.map(|contents| contents.documents.clone()).unwrap_or_default()
                }
                None => inline_documents(text),
            };
            let target = Some(entry(item, "target")).filter(|target| target.is_set());
            patches.extend(bodies.into_iter().map(|body| Self { body, target }));
        }
        patches
    }

    /// Whether it may apply to an object of `kind` that has gone by `names`. Label and
    /// annotation selectors are left out, so it errs towards yes.
    pub fn may_target(&self, kind: &str, names: &[String]) -> bool {
        let Some(target) = self.target else {
            return self.body.kind() == kind
                && names.iter().any(|name| Some(name.as_str()) == self.body.name());
        };
        let matches = |key, text: &str| {
            entry(target, key).raw().filter(|pattern| !pattern.is_empty()).is_none_or(|pattern| {
                pattern == text
                    || Regex::new(&format!("^(?:{pattern})$")).is_ok_and(|regex| regex.is_match(text))
            })
        };
        matches("kind", kind) && names.iter().any(|name| matches("name", name))
    }
}
