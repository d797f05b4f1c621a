//! The fields of a change as lines that start with `-`, `+` or a space.

use diffy::{DiffOptions, Line};
use serde_json::Value;

use crate::diff::{Change, FieldChange};
use crate::report::plain;
use crate::text::count;

const CONTEXT_LINES: usize = 2;
/// The most characters that are shown of one value.
const WIDTH: usize = 200;
/// How many long lines of a hunk are searched for a long line's other version.
const MOST_LONG_LINES: usize = 100;

/// At most `most` lines, escaped, and then one that counts the rest.
pub fn of(change: &Change, most: usize) -> Vec<String> {
    let all: Vec<_> = change.fields.iter().flat_map(of_field).collect();
    let more = (all.len() > most).then(|| format!("  … {}", count(all.len() - most, "more line")));
    all.iter().take(most).map(|line| plain(line).into_owned()).chain(more).collect()
}

fn of_field(FieldChange { path, old, new }: &FieldChange) -> Vec<String> {
    let [before, after] = [old, new].map(text_of);
    if before == after && old == new {
        return vec![format!("! {path} changes, in a part that is hidden")];
    }
    let is_block = |value: &Value| {
        value.is_array() || value.is_object() || value.as_str().is_some_and(|it| it.contains('\n'))
    };
    if !is_block(old) && !is_block(new) {
        let same = common_start(&before, &after);
        let sides =
            [('-', old, &before), ('+', new, &after)].into_iter().filter(|(_, value, _)| !value.is_null());
        return sides
            .map(|(sign, _, text)| format!("{sign} {path}: {}", around(text.trim_end(), same)))
            .collect();
    }
    let indent = if path.is_empty() { "" } else { "  " };
    let mut lines = Vec::from_iter((!path.is_empty()).then(|| format!("  {path}:")));
    let patch = DiffOptions::new().set_context_len(CONTEXT_LINES).create_patch(&before, &after);
    for (position, hunk) in patch.hunks().iter().enumerate() {
        lines.extend((position > 0).then(|| "    …".to_owned()));
        let signed = hunk.lines().iter().map(|line| match line {
            Line::Context(text) => (' ', text.trim_end_matches('\n')),
            Line::Delete(text) => ('-', text.trim_end_matches('\n')),
            Line::Insert(text) => ('+', text.trim_end_matches('\n')),
        });
        let long = signed.clone().filter(|(sign, text)| *sign != ' ' && text.len() > WIDTH);
        let long: Vec<_> = long.take(MOST_LONG_LINES).collect();
        lines.extend(signed.map(|(sign, text)| {
            let rivals = long.iter().filter(|(other, _)| sign != ' ' && *other != sign);
            let same = rivals.map(|(_, rival)| common_start(text, rival)).max().unwrap_or(0);
            format!("{sign} {indent}{}", around(text, same))
        }));
    }
    lines
}

fn common_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count()
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.contains('\n') => text.clone(),
        other => serde_yaml::to_string(other).unwrap_or_default(),
    }
}

/// `text`, cut to the part about the character at `position` if it is long.
fn around(text: &str, position: usize) -> String {
    let length = text.chars().count();
    let start = position.saturating_sub(WIDTH / 4).min(length.saturating_sub(WIDTH));
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    let part: String = text.chars().skip(start).take(WIDTH).collect();
    format!("{}{part}{}", dots(start > 0), dots(start + WIDTH < length))
}
