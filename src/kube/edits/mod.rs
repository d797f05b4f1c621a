//! Edits to fields that the API server freezes once an object exists.

mod storage;
mod stored;

pub use storage::{Resize, frozen_storage_edits};

use crate::manifest::{Field, Object, is_placeholder};
use crate::text::distinct;
use crate::yaml::{Node, Value};

/// Maps whose keys are the user's. There, an empty value differs from none.
const FREE_MAPS: [&str; 4] = ["matchLabels", "parameters", "volumeAttributes", "options"];

/// One value that certainly differs between two versions of an object.
pub struct Edit<'a> {
    pub path: String,
    pub old: Field<'a>,
    pub new: Field<'a>,
    /// The values in words, with defaults applied. `None` is unset, and one that is secret or long is empty.
    pub from: Option<String>,
    pub to: Option<String>,
}

impl<'a> Edit<'a> {
    /// For a text with a default.
    pub fn of_text(path: &str, old: Field<'a>, new: Field<'a>, default: &'a str) -> Option<Self> {
        let (from, to) = (old.text_or(default)?, new.text_or(default)?);
        let shown = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        (from != to).then(|| Self { path: path.to_owned(), old, new, from: shown(from), to: shown(to) })
    }

    /// Every difference at or below the dotted `path`.
    pub fn all_at(path: &str, old: &'a Object, new: &'a Object) -> Vec<Self> {
        Self::within(path, old.at(path), new.at(path), false)
    }

    fn as_written(path: &str, old: Field<'a>, new: Field<'a>) -> Option<Self> {
        let shown = |field: Field| field.or_default(|field| Some(Some(in_words(field.node()?)?)), None);
        let (from, to) = (shown(old)?, shown(new)?);
        (from != to).then(|| Self { path: path.to_owned(), old, new, from, to })
    }

    fn within(path: &str, old: Field<'a>, new: Field<'a>, in_free_map: bool) -> Vec<Self> {
        let sides = || [old, new].into_iter().filter_map(Field::node);
        if old.same_value(new) || (!in_free_map && sides().all(is_zero)) {
            return Vec::new();
        }
        if sides().all(Node::is_map) {
            let keys = distinct(new.entries().chain(old.entries()).map(|(key, _)| key));
            if keys.iter().any(|key| is_placeholder(key)) {
                return Vec::new();
            }
            let is_free = FREE_MAPS.iter().any(|name| path.ends_with(name));
            let below = |key| Self::within(&format!("{path}.{key}"), old.get(key), new.get(key), is_free);
            return keys.into_iter().flat_map(below).collect();
        }
        if old.items().any(|item| item.node().is_some_and(Node::is_map))
            && old.items().count() == new.items().count()
        {
            let pairs = old.items().zip(new.items()).enumerate();
            let below = |(index, (old, new))| Self::within(&format!("{path}[{index}]"), old, new, false);
            return pairs.flat_map(below).collect();
        }
        let differ_in_type =
            sides().any(|it| it.as_str().is_some()) && sides().any(|it| it.as_str().is_none());
        Self::as_written(path, old, new).filter(|_| !differ_in_type).into_iter().collect()
    }
}

/// The edits to a workload's selector. In API versions that are gone, it had a default.
pub fn selector_edits<'a>(old: &'a Object, new: &'a Object) -> Vec<Edit<'a>> {
    let are_written = [old, new].iter().all(|object| object.at("spec.selector").is_empty().is_no());
    if are_written { Edit::all_at("spec.selector", old, new) } else { Vec::new() }
}

/// Whether the API server stores it as it would no value.
fn is_zero(node: Node) -> bool {
    match node.value() {
        Value::Null | Value::Bool(false) | Value::Int(0) | Value::Str("") => true,
        Value::Seq => node.items().next().is_none(),
        _ => false,
    }
}

/// `None` if any part of it is a placeholder.
fn in_words(node: Node) -> Option<String> {
    let joined = |parts: Option<Vec<String>>| parts.map(|parts| parts.join(", "));
    Some(match node.value() {
        Value::Str(text) if is_placeholder(text) => return None,
        Value::Str("") => "\"\"".to_owned(),
        Value::Str(text) => text.to_owned(),
        Value::Null => "null".to_owned(),
        Value::Bool(value) => value.to_string(),
        Value::Int(value) => value.to_string(),
        Value::Float(value) => value.to_string(),
        Value::Seq => format!("[{}]", joined(node.items().map(in_words).collect())?),
        Value::Map => {
            let entry = |(key, value)| Some(format!("{}: {}", in_words(key)?, in_words(value)?));
            format!("{{{}}}", joined(node.entries().map(entry).collect())?)
        }
    })
}
