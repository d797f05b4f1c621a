//! An object as YAML, with its secrets masked.

use std::path::PathBuf;
use std::sync::Arc;

use super::value::{Data, Dialect, Shape, Value, Writer};
use crate::manifest::{Contents, Object, stand_in};
use crate::secrets::{MASK, Secrets, names_credential};
use crate::source::{Source, SourceKind};
use crate::yaml::Span;

/// The object as YAML, with the namespace that it is applied in, and with `secrets` masked.
pub fn printed(object: &Object, secrets: Option<&Secrets>) -> String {
    let (mut value, place) = (Value::of(object.root(), Dialect::Kubectl), object.root().place());
    let identity = object.identity();
    if let Some((metadata, namespace)) =
        value.get_or_create("metadata", Shape::Map, &place).zip(identity.real_namespace())
    {
        metadata.set("namespace", Value::string(namespace, place.clone()));
    }
    // The items of a typed list need name neither.
    for (key, text) in [("apiVersion", &identity.api_version), ("kind", &identity.kind)] {
        if value.get(key).is_none() && !text.is_empty() {
            value.set(key, Value::string(text, place.clone()));
        }
    }
    if secrets.is_some() {
        hide_copies(&mut value);
        hide_braced(&mut value);
    }
    let mut text = to_text(&value);
    stand_in::unmark(&mut text);
    match secrets {
        Some(secrets) => masked(text, secrets),
        None => text,
    }
}

/// A copy of `object` with `secrets` masked.
pub fn masked_copy(object: &Object, secrets: &Secrets) -> Option<Object> {
    let source = Source::new(PathBuf::new(), SourceKind::Rendered, printed(object, Some(secrets)));
    Contents::read(source).documents.into_iter().next()
}

fn hide_copies(value: &mut Value) {
    if value.as_scalar().is_some_and(|scalar| scalar.is_secret) {
        *value = Value::string(MASK, value.place.clone());
    }
    value.children_mut().for_each(hide_copies);
}

/// An unquoted `{password}` is a mapping with that one key, and no longer looks like a value once it is printed.
fn hide_braced(value: &mut Value) {
    let variable = value.text_of("name").to_owned();
    for entry in value.entries_mut().into_iter().flatten() {
        let name = if &*entry.key == "value" { &variable } else { &*entry.key };
        let keys = entry.value.entries();
        if names_credential(name)
            && !keys.is_empty()
            && keys.iter().all(|it| it.value.as_scalar().is_some() && matches!(it.value.text(), "" | "null"))
        {
            entry.value = Value::string(MASK, entry.value.place.clone());
        }
    }
    value.children_mut().for_each(hide_braced);
}

fn to_text(value: &Value) -> String {
    let mut writer = Writer::up_to(usize::MAX);
    writer.document(value);
    writer.text
}

/// Hides what an excerpt of `text` would hide, and keeps it valid YAML.
fn masked(text: String, secrets: &Secrets) -> String {
    let source = Source::new(PathBuf::new(), SourceKind::Rendered, text);
    let hidden: Vec<_> =
        (1..=source.line_count()).flat_map(|line| secrets.within(&source, source.line_span(line))).collect();
    if hidden.is_empty() {
        return source.text().to_owned();
    }
    let masked = Contents::read(source.clone()).documents.into_iter().map(|document| {
        let mut value = Value::of(document.root(), Dialect::Kubectl);
        hide(&mut value, &source, &hidden);
        to_text(&value)
    });
    masked.collect()
}

/// `hidden` is in order.
fn hide(value: &mut Value, source: &Arc<Source>, hidden: &[Span]) {
    let within = |span: Option<Span>| {
        let span = span.unwrap_or_default();
        let rest = &hidden[hidden.partition_point(|it| it.end <= span.start)..];
        &rest[..rest.partition_point(|it| it.start < span.end)]
    };
    for (entry, number) in value.entries_mut().into_iter().flatten().zip(1..) {
        if !within(entry.value.place.field().key_node().map(|key| key.span())).is_empty() {
            entry.key = format!("{MASK}{number}").into();
        }
    }
    let parts = within(value.place.field().node().map(|node| node.span()));
    if matches!(value.data, Data::Scalar(_)) && !parts.is_empty() {
        // If the string holds a whole file, only the secret parts are masked.
        let without = |text: String, part: &Span| {
            let part = part.of(source.text());
            text.contains(part).then(|| text.replace(part, MASK))
        };
        let text = parts.iter().try_fold(value.text().to_owned(), without).unwrap_or_else(|| MASK.to_owned());
        *value = Value::string(&text, value.place.clone());
    }
    value.children_mut().for_each(|child| hide(child, source, hidden));
}
