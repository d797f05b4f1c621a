//! Reads the settings of a kustomization, or of a built-in plugin, once their shape has been checked.

use std::borrow::Cow;

pub use crate::discover::kustomization::settings::{as_text, entry};
use crate::manifest::Field;

pub fn text<'a>(map: Field<'a>, key: &str) -> Cow<'a, str> {
    as_text(entry(map, key))
}

/// The entry, if it has some text.
pub fn given<'a>(map: Field<'a>, key: &str) -> Option<Field<'a>> {
    Some(entry(map, key)).filter(|field| !as_text(*field).is_empty())
}

pub fn flag(map: Field, key: &str) -> bool {
    entry(map, key).bool() == Some(true)
}

pub fn list<'a>(map: Field<'a>, key: &str) -> impl Iterator<Item = Field<'a>> + use<'a> {
    entry(map, key).items()
}

/// A path such as `a/b\/c`, in which a backslash keeps a separator within a key.
pub fn split_path(path: &str, separator: char) -> Vec<String> {
    let mut keys: Vec<String> = Vec::new();
    for part in path.strip_prefix(separator).unwrap_or(path).split(separator) {
        match keys.last_mut().filter(|last| last.ends_with('\\')) {
            Some(last) => {
                last.pop();
                last.push(separator);
                last.push_str(part);
            }
            None => keys.push(part.to_owned()),
        }
    }
    keys
}
