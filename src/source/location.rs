//! A span together with the text that it is in.

use std::sync::Arc;

use super::{Position, Source};
use crate::yaml::Span;

#[derive(Clone, Debug)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Location {
    pub fn start(&self) -> Position {
        self.source.position(self.span.start)
    }

    /// The position just after the last character.
    pub fn end(&self) -> Position {
        self.source.position(self.span.end)
    }
}
