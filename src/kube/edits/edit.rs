//! One changed value, in words.

use serde_json::Value;

use crate::kube::defaults::{Difference, Stored};
use crate::kube::kinds;
use crate::manifest::Field;

const LONGEST_SHOWN: usize = 80;

/// One value that certainly differs between two versions of an object.
pub struct Edit<'a> {
    /// Such as `spec.containers[0].image`.
    pub path: String,
    pub old: Field<'a>,
    pub new: Field<'a>,
    /// The values in words, with defaults applied. `None` means unset. A secret or long value
    /// is an empty string.
    pub from: Option<String>,
    pub to: Option<String>,
}

impl<'a> Edit<'a> {
    /// Compares two text fields that need not be at the same path. An empty text counts as unset.
    pub fn of_text(path: &str, old: Field<'a>, new: Field<'a>) -> Option<Self> {
        let (from, to) = (old.text_or("")?, new.text_or("")?);
        let shown = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        (from != to).then(|| Self { path: path.to_owned(), old, new, from: shown(from), to: shown(to) })
    }

    /// Whether the edit is at or below `path`.
    pub fn is_under(&self, path: &str) -> bool {
        self.path.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    }
}

impl<'a> From<Difference<'a, '_>> for Edit<'a> {
    fn from(Difference { path, old, new }: Difference<'a, '_>) -> Self {
        let (from, to) = (in_words(&path, old), in_words(&path, new));
        Self { path, old: old.field, new: new.field, from, to }
    }
}

/// A variable's value may be as secret as a Secret's.
fn in_words(path: &str, side: Stored) -> Option<String> {
    let is_secret = (side.field.object().is(kinds::SECRET) && path != "type") || path.ends_with("].value");
    let text = match side.value {
        Value::Null if !side.field.is_set() || path.ends_with(']') => return None,
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => side.value.to_string(),
        _ => String::new(),
    };
    Some(if is_secret || text.len() > LONGEST_SHOWN || text.contains('\n') { String::new() } else { text })
}
