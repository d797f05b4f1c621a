//! Anchors (`&name`), aliases (`*name`), and the nodes that an anchor names.

use super::Reader;
use crate::yaml::builder::Collection;
use crate::yaml::{Span, Value};

impl Reader<'_> {
    /// Steps from a `:` or `-` to its value, over an anchor on the same line. Gives the last of
    /// the two, after which an empty value stands.
    pub(super) fn skip_to_value(&mut self) -> Option<Span> {
        let indicator = self.cursor.take();
        self.cursor.skip_spaces();
        self.skip_anchor()?;
        self.cursor.skip_to_token();
        Some(self.anchor.unwrap_or(indicator))
    }

    /// Keeps the anchor at the cursor, if there is one, for the next node.
    pub(super) fn skip_anchor(&mut self) -> Option<()> {
        if self.cursor.peek() == b'&' {
            self.anchor = Some(self.name(b" \n")?);
            self.cursor.skip_spaces();
        }
        Some(())
    }

    /// `followers` are the bytes that may come after the name.
    pub(super) fn alias(&mut self, followers: &[u8]) -> Option<()> {
        let alias = self.name(followers).filter(|_| self.anchor.is_none())?;
        self.builder.alias(&alias.of(self.cursor.text)[1..], alias).ok()
    }

    pub(super) fn open(&mut self, collection: Collection, span: Span) -> Option<()> {
        let (span, anchor) = self.take_anchor(span);
        self.builder.open(collection, span, anchor).ok()
    }

    pub(super) fn add_null(&mut self, after: Span) -> Option<()> {
        let (span, anchor) = self.take_anchor(Span::new(after.end, after.end));
        self.builder.scalar(Value::Null, span, anchor).ok()
    }

    #[inline]
    pub(super) fn take_anchor(&mut self, span: Span) -> (Span, Option<String>) {
        with(self.anchor.take(), self.cursor.text, span)
    }

    /// Reads `&name` or `*name`.
    fn name(&mut self, followers: &[u8]) -> Option<Span> {
        let sign = self.cursor.take();
        while matches!(self.cursor.peek(), b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'_') {
            self.cursor.take();
        }
        let is_whole = self.cursor.at > sign.end && followers.contains(&self.cursor.peek());
        is_whole.then(|| Span::new(sign.start, self.cursor.at))
    }
}

/// The span of a node, which starts at its anchor, and that anchor's name.
#[inline]
pub(super) fn with(anchor: Option<Span>, text: &str, span: Span) -> (Span, Option<String>) {
    match anchor {
        Some(anchor) => (Span::new(anchor.start, span.end), Some(anchor.of(text)[1..].into())),
        None => (span, None),
    }
}
