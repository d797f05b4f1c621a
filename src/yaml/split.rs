//! Cuts a text into documents. Like kubectl, it does so line by line, before any parsing.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde::de::IgnoredAny;

use super::{Span, problem::Problem};

pub const BYTE_ORDER_MARK: char = '\u{feff}';

static DASHES: LazyLock<Finder> = LazyLock::new(|| Finder::new("\n---"));

pub struct Document {
    pub span: Span,
    pub syntax: Syntax,
}

pub enum Syntax {
    /// One object, already known to be valid JSON.
    Json,
    Yaml,
}

/// The stretches of `text` between `---` lines, without those lines. None is empty.
pub fn pieces(text: &str) -> Vec<Span> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for line in dashed_lines(text).filter(|line| is_separator(line.of(text))) {
        pieces.push(Span::new(start, line.start));
        start = line.end;
    }
    pieces.push(Span::new(start, text.len()));
    pieces.retain(|piece| piece.start < piece.end);
    pieces
}

/// kubectl reads JSON only at the start of a file, and turns to YAML where that fails.
pub fn documents(text: &str) -> Vec<Document> {
    let mut documents = Vec::new();
    for mut span in pieces(text) {
        if span.start == 0 {
            while let Some(length) = json_object_length(span.of(text)) {
                let object = Span::new(span.start, span.start + length);
                documents.push(Document { span: object, syntax: Syntax::Json });
                span.start = object.end;
            }
        }
        match documents.last_mut() {
            Some(json) if json.span.end == span.start && span.of(text).trim_ascii().is_empty() => {
                json.span.end = span.end;
            }
            _ => documents.push(Document { span, syntax: Syntax::Yaml }),
        }
    }
    documents
}

/// Refuses a piece in which a line starts with `---` and goes on, which YAML itself allows.
pub fn refuse_false_separator(text: &str, piece: Span) -> Result<(), Problem> {
    match dashed_lines(piece.of(text)).next() {
        None => Ok(()),
        Some(line) => {
            let start = piece.start + line.start;
            Err(Problem::new(
                "kubectl allows only a comment after `---` at the start of a line",
                Span::new(start, start + 3),
            ))
        }
    }
}

/// The lines that start with `---`, each with its line end.
fn dashed_lines(text: &str) -> impl Iterator<Item = Span> {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let first = body.starts_with("---").then_some(text.len() - body.len());
    let others = DASHES.find_iter(text.as_bytes()).map(|newline| newline + 1);
    first.into_iter().chain(others).map(|start| {
        let end = text[start..].find('\n').map_or(text.len(), |at| start + at + 1);
        Span::new(start, end)
    })
}

fn is_separator(dashed_line: &str) -> bool {
    let rest = dashed_line[3..].trim_start();
    rest.is_empty() || rest.starts_with('#')
}

/// How many bytes of `text` it takes to reach the end of a leading JSON object.
fn json_object_length(text: &str) -> Option<usize> {
    let body = text.trim_start_matches(BYTE_ORDER_MARK).trim_ascii_start();
    if !body.starts_with('{') {
        return None;
    }
    let mut values = serde_json::Deserializer::from_str(body).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(text.len() - body.len() + values.byte_offset())
}
