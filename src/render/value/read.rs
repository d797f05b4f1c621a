//! From a parsed field to a value.

use std::sync::Arc;

use super::scalar::{Scalar, Style, Tag};
use super::tree::{Data, Entry, Value};
use crate::discover::kustomization::settings::without_added_break;
use crate::manifest::Field;
use crate::yaml;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// As kubectl reads a manifest: YAML 1.1, to JSON.
    Kubectl,
    /// As Kustomize reads its own settings and JSON patches: the same, but it adds no break to a last line.
    Settings,
    /// As Kustomize reads a resource: YAML 1.2, with spellings and repeated keys kept.
    Kustomize,
}

impl Value {
    pub fn of(field: Field, dialect: Dialect) -> Self {
        read(field, dialect, false)
    }
}

fn read(field: Field, dialect: Dialect, mut is_in_flow: bool) -> Value {
    let value = match field.node().map_or(yaml::Value::Null, yaml::Node::value) {
        yaml::Value::Str(text) if dialect != Dialect::Kubectl => {
            yaml::Value::Str(without_added_break(text, field))
        }
        value => value,
    };
    let (spelling, has_tag) = without_properties(spelling(field, field.written_node()));
    is_in_flow |= spelling.starts_with(['[', '{']) && matches!(value, yaml::Value::Seq | yaml::Value::Map);
    let data = match value {
        yaml::Value::Seq => {
            Data::List(Arc::new(field.items().map(|it| read(it, dialect, is_in_flow)).collect()))
        }
        yaml::Value::Map => Data::Map(Arc::new(entries(field, dialect, is_in_flow))),
        _ if dialect != Dialect::Kustomize => Data::Scalar(as_json(value)),
        _ => {
            let is_quoted = spelling.starts_with(['"', '\'', '|', '>']);
            let (text, tag) = match value {
                yaml::Value::Str(text) if is_quoted || has_tag => (text, Tag::Text),
                yaml::Value::Str(text) => (text, Tag::of_plain(text)),
                _ => (spelling.trim_matches(['"', '\'']), Tag::of_plain(spelling.trim_matches(['"', '\'']))),
            };
            // Inside brackets, go-yaml puts quotes round these when it prints them.
            let gains_quotes = is_in_flow && (text.is_empty() || text.contains(':'));
            let style = match tag {
                Tag::Text if spelling.starts_with('>') => Style::Folded,
                _ => Style::quoted_if(gains_quotes || (is_quoted && tag == Tag::Text)),
            };
            Data::Scalar(Scalar::new(text.into(), Some(tag), style))
        }
    };
    let mut value = Value { data, place: field.place() };
    let copies = |node: yaml::Node| field.object().source().copied_secrets_in(node.span()).next().is_some();
    if value.as_scalar().is_some() && field.node().is_some_and(copies) {
        value.mark_secret();
    }
    value
}

fn as_json(value: yaml::Value) -> Scalar {
    let (text, tag) = match value {
        yaml::Value::Str(text) => (text.into(), Tag::Text),
        yaml::Value::Bool(value) => (value.to_string().into(), Tag::Bool),
        yaml::Value::Int(value) => (value.to_string().into(), Tag::Int),
        yaml::Value::Float(value) => (format!("{value:?}").into(), Tag::Float),
        _ => ("null".into(), Tag::Null),
    };
    Scalar::new(text, Some(tag), Style::Plain)
}

fn entries(map: Field, dialect: Dialect, is_in_flow: bool) -> Vec<Entry> {
    let own = map.node().map(|node| node.definition().span()).unwrap_or_default();
    let is_merged = |field: Field| field.key_node().is_some_and(|key| key.span().start < own.start);
    let mut all = Vec::with_capacity(map.node().map_or(0, |node| node.entries().len()));
    for (key, field) in map.entries() {
        if dialect != Dialect::Kustomize {
            all.push(Entry { key: key.into(), is_text: true, value: read(field, dialect, is_in_flow) });
            continue;
        }
        let before = all.len();
        all.extend(map.overridden_by(field).map(|lost| entry(key, lost, is_in_flow)));
        // A key that is spelt out wins over a merge, wherever the `<<` stands.
        if all.len() == before || !is_merged(field) {
            all.push(entry(key, field, is_in_flow));
        }
    }
    all
}

/// `key` is as kubectl reads it, which turns `on` into `true`.
fn entry(key: &str, field: Field, is_in_flow: bool) -> Entry {
    let (spelling, has_tag) = without_properties(spelling(field, field.key_node()));
    let is_plain = !has_tag && !spelling.starts_with(['"', '\'', '|', '>']);
    let key = if is_plain && !yaml::reads_as_text(spelling) { spelling } else { key };
    let is_text = !is_plain || Tag::of_plain(key) == Tag::Text;
    Entry { key: key.into(), is_text, value: read(field, Dialect::Kustomize, is_in_flow) }
}

fn spelling<'a>(field: Field<'a>, node: Option<yaml::Node>) -> &'a str {
    node.map_or("", |node| node.definition().span().of(field.object().source().text()))
}

/// Without any anchor and tag, and whether there was a tag.
fn without_properties(mut spelling: &str) -> (&str, bool) {
    let mut has_tag = false;
    while spelling.starts_with(['&', '!']) {
        has_tag |= spelling.starts_with('!');
        spelling = spelling.trim_start_matches(|c: char| !c.is_ascii_whitespace()).trim_ascii_start();
    }
    (spelling, has_tag)
}
