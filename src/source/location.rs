//! A span together with the text that it is in.

use std::fmt;
use std::sync::Arc;

use super::{Position, Source};
use crate::yaml::Span;

#[derive(Clone, Debug)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Location {
    /// The text of a line, without the space around it.
    pub fn of_line(source: &Arc<Source>, line: usize) -> Self {
        let span = source.line_span(line.clamp(1, source.line_count().max(1)));
        let text = span.of(source.text());
        let start = span.end - text.trim_start().len();
        Self { source: source.clone(), span: Span::new(start, start + text.trim().len()) }
    }

    pub fn start(&self) -> Position {
        self.source.position(self.span.start)
    }

    /// The position just after the last character.
    pub fn end(&self) -> Position {
        self.source.position(self.span.end)
    }
}

/// `file:line:column`, as an editor follows it.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { line, column } = self.start();
        write!(f, "{}:{line}:{column}", self.source.name())
    }
}
