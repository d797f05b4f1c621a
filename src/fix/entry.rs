//! Adds an entry to a mapping, or takes one out, and leaves each comment with what it describes.

use serde_json::{Map, Value};

use super::edit::{Splice, at, is_simple};
use super::spell::{self, Syntax};
use crate::manifest::Field;
use crate::yaml::Span;

const USUAL_STEP: usize = 2;

/// What stands before `offset` on its line.
fn lead(text: &str, offset: usize) -> &str {
    text[..offset].rsplit('\n').next().unwrap_or_default()
}

/// Where the line that holds `offset` ends, before its line break.
fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find(['\r', '\n']).map_or(text.len(), |length| offset + length)
}

fn line_break(text: &str, offset: usize) -> &'static str {
    let nearest = text[offset..].find('\n').map(|length| offset + length).or_else(|| text.rfind('\n'));
    if nearest.is_some_and(|end| text[..end].ends_with('\r')) { "\r\n" } else { "\n" }
}

pub fn insert(map: Field, new: &Map<String, Value>, syntax: Syntax) -> Option<Splice> {
    let (text, node) = (map.object().source().text(), map.node()?);
    let span = node.span();
    // What a merge key brings in is written elsewhere.
    let mut own: Vec<_> = node.entries().filter(|(key, _)| span.contains(key.span().start)).collect();
    own.sort_by_key(|(key, _)| key.span().start);
    let first = own.first().map(|(key, _)| key.span().start);
    let newline = line_break(text, span.start);
    if span.of(text).starts_with('{') {
        let entries = syntax.entries(new);
        let Some(first) = first else {
            return (node.entries().len() == 0).then(|| (at(span.start + 1), entries.join(", ")));
        };
        let indent = lead(text, first);
        let separator =
            if indent.trim().is_empty() { format!(",{newline}{indent}") } else { ", ".to_owned() };
        return Some((at(first), entries.join(&separator) + &separator));
    }
    let indent = lead(text, first?).chars().count();
    let parent = map.key_node().map(|key| key.span());
    let step = parent.and_then(|key| indent.checked_sub(lead(text, key.start).chars().count()));
    // Insert after the leading one-line entries, as the end of a nested block is hard to tell from its
    // comments.
    let opening = own.iter().take_while(|(_, value)| is_simple(*value, text)).last();
    let after = opening.map(|(_, value)| value.span()).or(parent)?.end;
    let lines = spell::block(new, step.filter(|step| *step > 0).unwrap_or(USUAL_STEP));
    Some((
        at(line_end(text, after)),
        lines.iter().map(|line| format!("{newline}{:indent$}{line}", "")).collect(),
    ))
}

pub fn remove(field: Field) -> Option<Splice> {
    let text = field.object().source().text();
    let entry = Span::new(field.key_node()?.span().start, field.written_node()?.span().end);
    if entry.start >= entry.end || entry.of(text).contains('#') {
        return None;
    }
    let (before, after) = (text[..entry.start].trim_end(), text[entry.end..].trim_start());
    let (indent, rest) = (lead(text, entry.start), &text[entry.end..line_end(text, entry.end)]);
    let span = if let Some(next) = after.strip_prefix(',') {
        Span::new(entry.start, text.len() - next.trim_start().len())
    } else if after.starts_with('}') {
        Span::new(before.strip_suffix(',').map_or(entry.start, str::len), entry.end)
    } else if !indent.trim().is_empty() {
        return None;
    } else if rest.trim().is_empty() {
        let previous_line = text[..entry.start - indent.len()].strip_suffix('\n')?;
        Span::new(previous_line.trim_end_matches('\r').len(), entry.end + rest.len())
    } else {
        Span::new(entry.start, text.len() - after.len())
    };
    Some((span, String::new()))
}
