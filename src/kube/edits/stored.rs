//! Edits that show only once both versions have their defaults.

use serde_json::Value;

use super::Edit;
use crate::kube::defaults::{Difference, Stored};
use crate::kube::kinds;

const LONGEST_SHOWN: usize = 80;

impl<'a> From<&Difference<'a, '_>> for Edit<'a> {
    fn from(difference: &Difference<'a, '_>) -> Self {
        let Difference { path, old, new } = difference;
        let (from, to) = (in_words(path, *old), in_words(path, *new));
        Self { path: path.clone(), old: old.field, new: new.field, from, to }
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
