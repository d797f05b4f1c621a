//! Reads a kustomization's settings as Kustomize does.

use crate::manifest::{Contents, Field, Object};
use crate::source::{Source, SourceKind};

/// The entry of `map` whose key is `key` in any case.
pub fn entry<'a>(map: Field<'a>, key: &str) -> Field<'a> {
    entries(map, key).next().unwrap_or_else(|| map.get(key))
}

/// Every entry of `map` that Kustomize takes for `key`. Go folds case as Unicode does, in which
/// the long s and the Kelvin sign are letters of ours.
pub fn entries<'a>(map: Field<'a>, key: &str) -> impl Iterator<Item = Field<'a>> {
    let fold = |letter: char| match letter {
        '\u{17f}' => 's',
        '\u{212a}' => 'k',
        _ => letter.to_ascii_lowercase(),
    };
    let is_key = move |own: &str| own.chars().map(fold).eq(key.chars().map(fold));
    map.entries().filter(move |(own, _)| is_key(own)).map(|(_, field)| field)
}

/// Some lists take YAML text in place of a path.
pub fn is_inline(text: &str) -> bool {
    text.trim().contains('\n') || text.contains(": ") || text.trim_start().starts_with('{')
}

/// The documents in the text of `field`.
pub fn inline_documents(field: Field) -> Vec<Object> {
    let path = field.object().source().path.clone();
    let source = Source::new(path, SourceKind::Rendered, field.raw().unwrap_or_default().to_owned());
    Contents::read(source).documents
}
