//! Reads a kustomization's settings as Kustomize does.

use std::borrow::Cow;

use crate::manifest::{Contents, Field, Object};
use crate::source::{Source, SourceKind};
use crate::yaml::Value;

/// The entry of `map` whose key is `key` in any case.
pub fn entry<'a>(map: Field<'a>, key: &str) -> Field<'a> {
    let exact = map.get(key);
    if exact.is_written() { exact } else { entries(map, key).next().unwrap_or(exact) }
}

/// Every entry of `map` that Kustomize takes for `key`.
pub fn entries<'a>(map: Field<'a>, key: &str) -> impl Iterator<Item = Field<'a>> {
    map.entries().filter(move |(own, _)| is_key(own, key)).map(|(_, field)| field)
}

/// Go folds case as Unicode does, so the long s matches `s` and the Kelvin sign matches `k`.
pub fn is_key(written: &str, key: &str) -> bool {
    written.eq_ignore_ascii_case(key)
        || (written.len() > key.len()
            && !written.is_ascii()
            && written.replace('\u{17f}', "s").replace('\u{212a}', "k").eq_ignore_ascii_case(key))
}

/// Empty if it isn't set. A plugin's config may give a number or a boolean.
pub fn as_text(field: Field<'_>) -> Cow<'_, str> {
    match field.node().map(|node| node.value()) {
        Some(Value::Str(text)) => without_added_break(text, field).into(),
        Some(Value::Int(number)) => number.to_string().into(),
        Some(Value::Float(number)) => number.to_string().into(),
        Some(Value::Bool(value)) => value.to_string().into(),
        _ => "".into(),
    }
}

/// `text` is the value of `field`. kubectl, and so our parser, adds a line break to a file that ends without
/// one, and a block scalar at the end includes it. Kustomize adds none, so this takes it off.
pub fn without_added_break<'a>(text: &'a str, field: Field) -> &'a str {
    let is_cut_off = |_: &&str| {
        let file = field.object().source().text();
        let span = field.node().map(|node| node.definition().span()).unwrap_or_default();
        let start = span.of(file).split_whitespace().find(|word| !word.starts_with(['&', '!']));
        file.rfind('\n').is_some_and(|last| last + 1 < span.end)
            && start.is_some_and(|word| word.starts_with(['|', '>']))
    };
    text.strip_suffix('\n').filter(is_cut_off).unwrap_or(text)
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
