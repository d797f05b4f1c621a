//! A kustomization's patches, and which objects each may change.

use std::sync::OnceLock;

use regex::Regex;

use crate::discover::kustomization::Kustomization;
use crate::discover::kustomization::settings::{entry, inline_documents, is_inline};
use crate::manifest::{Field, Object, Place};
use crate::source::Location;
use crate::vfs::Files;
use crate::yaml::Span;

pub struct Patch {
    /// A strategic merge patch, or a list of JSON patch operations.
    pub body: Object,
    /// The `target` selector, where there is one.
    target: Option<Place>,
    kind: Pattern,
    name: Pattern,
    /// The string that holds it, if it is inline.
    holder: Option<Place>,
}

/// A regular expression of a `target`. An empty one matches anything.
struct Pattern {
    text: String,
    /// Compiled once, as every object of the root is put to it.
    regex: OnceLock<Option<Regex>>,
}

impl Pattern {
    fn of(target: Option<Field>, key: &str) -> Self {
        let text = target.and_then(|target| entry(target, key).raw()).unwrap_or_default();
        Self { text: text.to_owned(), regex: OnceLock::new() }
    }

    fn matches(&self, text: &str) -> bool {
        let regex = || self.regex.get_or_init(|| Regex::new(&format!("^(?:{})$", self.text)).ok());
        self.text.is_empty()
            || self.text == text
            || regex().as_ref().is_some_and(|regex| regex.is_match(text))
    }
}

impl Patch {
    /// In the order in which Kustomize applies them.
    pub fn all_of(kustomization: &Kustomization, files: &Files) -> Vec<Self> {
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
            patches.extend(bodies.into_iter().map(|body| Self {
                body,
                target: target.map(Field::place),
                kind: Pattern::of(target, "kind"),
                name: Pattern::of(target, "name"),
                holder: path.is_none().then(|| text.place()),
            }));
        }
        patches
    }

    /// Whether it may apply to an object of `kind` that has gone by `names`. Label and
    /// annotation selectors are left out, so it errs towards yes.
    pub fn may_target(&self, kind: &str, names: &[String]) -> bool {
        if self.target.is_none() {
            return self.body.kind() == kind
                && names.iter().any(|name| Some(name.as_str()) == self.body.name());
        }
        self.kind.matches(kind) && names.iter().any(|name| self.name.matches(name))
    }

    /// Whether it applies to `written`, which came out as `rendered`. It errs towards no.
    pub fn targets(&self, rendered: &Object, written: &Object, names: &[String]) -> bool {
        let target = self.target.as_ref().map(Place::field);
        let setting =
            |key| target.and_then(|target| entry(target, key).raw()).filter(|text| !text.is_empty());
        let namespace = if target.is_some() { setting("namespace") } else { self.body.namespace() };
        let selects = |key, map| setting(key).is_none_or(|selector| has_pairs(rendered.at(map), selector));
        self.may_target(written.kind(), names)
            && namespace.is_none_or(|wanted| {
                [written, rendered].iter().any(|object| object.namespace().unwrap_or("default") == wanted)
            })
            && setting("group").is_none_or(|group| group == written.group())
            && selects("labelSelector", "metadata.labels")
            && selects("annotationSelector", "metadata.annotations")
    }

    /// Where `field` of the body is in its file. In an inline patch that is the same line of the
    /// block that holds it, if that reads the same, and else the block's key.
    pub fn location_of(&self, field: Field) -> Location {
        let inner = field.place().location();
        let Some(holder) = self.holder.as_ref().map(Place::location) else { return inner };
        let own_line = Location::of_line(&inner.source, inner.start().line);
        let outer = Location::of_line(&holder.source, holder.start().line + inner.start().line);
        if outer.span.of(outer.source.text()) != own_line.span.of(inner.source.text()) {
            return holder;
        }
        let start = outer.span.start + inner.span.start.saturating_sub(own_line.span.start);
        Location {
            span: Span::new(start, (start + inner.span.end - inner.span.start).min(outer.span.end)),
            ..outer
        }
    }
}

/// Whether `map` satisfies a selector of `key`, `key=value` and `key!=value` terms.
fn has_pairs(map: Field, selector: &str) -> bool {
    selector.split(',').all(|term| match term.split_once('=') {
        Some((key, value)) => {
            let is_equal = map.get(key.trim().trim_end_matches('!').trim()).raw()
                == Some(value.trim_start_matches('=').trim());
            is_equal != key.ends_with('!')
        }
        None => map.get(term.trim()).is_set(),
    })
}
