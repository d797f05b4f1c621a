//! Turns a change to a written field into edits of its text.

use serde_json::Value;

use super::entry;
use super::spell::Syntax;
use crate::finding::{Change, Edit};
use crate::manifest::Field;
use crate::yaml::{Node, Span};

/// A stretch of the text, and what takes its place.
pub type Splice = (Span, String);

pub fn at(offset: usize) -> Span {
    Span::new(offset, offset)
}

/// `None` where the text has a shape that we don't dare to edit.
pub fn edits(field: Field, change: &Change) -> Option<Vec<Edit>> {
    let (object, value) = (field.object(), field.written_node()?);
    let text = object.source().text();
    let syntax = Syntax::of(text);
    let subject = match change {
        Change::QuoteKey | Change::Rename(_) | Change::Remove => field.key_node()?,
        _ => value,
    };
    if subject.is_shared() {
        return None;
    }
    let (span, old) = (subject.span(), subject.span().of(text));
    let splices = match change {
        Change::Insert(entries) => vec![entry::insert(field, entries, syntax)?],
        Change::Remove => vec![entry::remove(field)?],
        Change::Replace(new) if old.is_empty() => {
            let after_key = field.key_node()?.span().end;
            vec![(at(after_key + text[after_key..].find(':')? + 1), format!(" {}", syntax.value(new)))]
        }
        _ if !is_simple(subject, text) => return None,
        // Two insertions, so that no edit repeats a value that may be secret.
        Change::Quote | Change::QuoteKey => {
            [span.start, span.end].map(|end| (at(end), "\"".to_owned())).into()
        }
        Change::Replace(Value::String(new)) | Change::Rename(new) => vec![(span, syntax.string(new, old))],
        Change::Replace(new) => vec![(span, syntax.value(new))],
        Change::ReplaceWithOctal(number) if syntax == Syntax::Json => vec![(span, number.to_string())],
        Change::ReplaceWithOctal(number) => vec![(span, format!("0{number:o}"))],
    };
    let mut intent = Some((span, change.clone()));
    let edit = |(span, text)| Edit { location: object.location(span), text, intent: intent.take() };
    Some(splices.into_iter().map(edit).collect())
}

/// Whether the node stands on one line, with no anchor, tag or alias that an edit would lose.
pub fn is_simple(node: Node, text: &str) -> bool {
    let spelling = node.span().of(text);
    !spelling.is_empty()
        && !spelling.starts_with(['&', '!', '*', '|', '>'])
        && !spelling.contains(['\n', '\r'])
}
