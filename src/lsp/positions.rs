//! The protocol's positions, which count lines from 0 and columns in UTF-16 code units.

use serde::{Deserialize, Serialize};

use crate::source::{Location, Source};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

impl Position {
    pub fn of(source: &Source, offset: usize) -> Self {
        let line = source.position(offset).line;
        let before = source.text().get(source.line_span(line).start..offset).unwrap_or_default();
        Self { line: line - 1, character: before.encode_utf16().count() }
    }

    /// The byte offset. A position past the end of its line stands for that end.
    pub fn offset_in(self, source: &Source) -> Option<usize> {
        let line = (self.line < source.line_count()).then(|| source.line_span(self.line + 1))?;
        let mut units = 0;
        let before = line.of(source.text()).chars().take_while(|character| {
            units += character.len_utf16();
            units <= self.character
        });
        Some(line.start + before.map(char::len_utf8).sum::<usize>())
    }
}

impl Range {
    pub fn of(Location { source, span }: &Location) -> Self {
        Self { start: Position::of(source, span.start), end: Position::of(source, span.end) }
    }
}
