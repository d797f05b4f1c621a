//! A range of bytes in a text.

/// Byte offsets into the whole text, not into one document of it. `end` is exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn contains(self, offset: usize) -> bool {
        (self.start..self.end).contains(&offset)
    }

    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// The part of `text` that the span covers. It must have been measured in that text.
    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }
}
