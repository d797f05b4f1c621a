//! The finding for edits to fields that can't change.

use serde_json::Value;

use crate::finding::{Draft, Report};
use crate::kube::defaults::{Difference, Stored};
use crate::kube::kinds;

/// How many edits one finding quotes.
const QUOTED: usize = 3;
const LONGEST_VALUE: usize = 80;

/// One finding for all of an object's `edits`, if it has any. `since` says why they are refused.
pub fn refuse<'r>(report: &'r mut Report, edits: &[Difference], since: &str) -> Option<&'r mut Draft> {
    let (first, others) = edits.split_first()?;
    let what = match (spelt(first, first.old), spelt(first, first.new)) {
        (Some(old), Some(new)) => format!("changes {} from {old} to {new}", first.path),
        _ => format!("{} {}", verb(first), first.path),
    };
    let more = if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
    let message =
        format!("the update of {} will be refused: it {what}{more}, {since}", first.new.field.object());
    let draft = report.breaks(message).at(first.new.field, new_label(first));
    draft.also(first.old.field, old_label(first));
    for edit in others.iter().take(QUOTED - 1) {
        draft.also(edit.new.field, new_label(edit)).also(edit.old.field, old_label(edit));
    }
    Some(draft)
}

fn verb(edit: &Difference) -> &'static str {
    match (edit.old.value, edit.new.value) {
        (Value::Null, _) if !edit.old.field.is_set() || edit.path.ends_with(']') => "adds",
        (_, Value::Null) if !edit.new.field.is_set() || edit.path.ends_with(']') => "removes",
        _ => "changes",
    }
}

fn new_label(edit: &Difference) -> String {
    match spelt(edit, edit.new).filter(|_| !edit.new.field.is_set()) {
        Some(default) => format!("{} now defaults to {default}", edit.path),
        None => format!("this {} {}", verb(edit), edit.path),
    }
}

fn old_label(edit: &Difference) -> String {
    match spelt(edit, edit.old).filter(|_| !edit.old.field.is_set()) {
        Some(default) => format!("it defaulted to {default}"),
        None if verb(edit) == "adds" => "the old version lacks it".to_owned(),
        None => "the old version".to_owned(),
    }
}

/// A short value that is safe to print. A variable's value may be as secret as a Secret's.
fn spelt(edit: &Difference, side: Stored) -> Option<String> {
    let is_secret = side.field.object().is(kinds::SECRET) && edit.path != "type";
    let text = match side.value {
        _ if is_secret || edit.path.ends_with("].value") => return None,
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => side.value.to_string(),
        _ => return None,
    };
    ((1..=LONGEST_VALUE).contains(&text.len()) && !text.contains('\n')).then_some(text)
}
