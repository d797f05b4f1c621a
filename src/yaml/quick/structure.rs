//! Mappings and lists that are laid out by indentation.

use super::Reader;
use super::scalars::{Context, Scalar};
use crate::yaml::Span;
use crate::yaml::builder::Collection;

impl Reader<'_> {
    pub(super) fn document(&mut self) -> Option<()> {
        self.cursor.skip_to_token();
        if self.cursor.is_at(b'-') {
            self.list()?;
        } else {
            let column = self.cursor.column();
            let key = self.key()?;
            self.mapping(column, key)?;
        }
        self.cursor.is_done().then_some(())
    }

    /// Reads a value of the collection at column `parent`, and stops at the next token.
    fn node(&mut self, parent: usize, may_nest: bool) -> Option<()> {
        let column = self.cursor.column();
        match self.cursor.peek() {
            b'-' if self.cursor.is_at(b'-') => return may_nest.then(|| self.list())?,
            b'|' | b'>' => self.block_scalar(parent)?,
            b'[' | b'{' => self.flow_collection()?,
            b'*' => self.alias(b" \n")?,
            _ => {
                let scalar = self.scalar(Context::Block)?;
                if self.cursor.is_at(b':') {
                    return may_nest.then(|| self.mapping(column, scalar))?;
                }
                let scalar = self.with_further_lines(scalar, parent)?;
                self.add_value(scalar)?;
            }
        }
        let end = self.cursor.at;
        self.cursor.skip_to_token();
        self.cursor.is_below(end).then_some(())
    }

    fn key(&mut self) -> Option<Scalar> {
        self.scalar(Context::Block).filter(|_| self.cursor.is_at(b':'))
    }

    /// Starts at the colon after `key`.
    fn mapping(&mut self, column: usize, mut key: Scalar) -> Option<()> {
        self.open(Collection::Map, key.span)?;
        loop {
            self.add_key(key)?;
            let before = self.skip_to_value()?;
            if !self.cursor.is_below(before.start) {
                self.node(column, false)?;
            } else if self.is_deeper_than(column) {
                self.node(column, true)?;
            } else if self.is_item_at(column) {
                self.list()?;
            } else {
                self.add_null(before)?;
            }
            if self.cursor.is_done() || self.cursor.column() != column {
                return self.close_block(column);
            }
            key = self.key()?;
        }
    }

    fn list(&mut self) -> Option<()> {
        let column = self.cursor.column();
        self.open(Collection::Seq, Span::new(self.cursor.at, self.cursor.at))?;
        while self.is_item_at(column) {
            let before = self.skip_to_value()?;
            if self.is_deeper_than(column) {
                // In `- &name key: value`, the anchor names the key and not the mapping.
                self.node(column, self.anchor.is_none() || self.cursor.is_below(before.start))?;
            } else {
                self.add_null(before)?;
            }
        }
        self.close_block(column)
    }

    fn close_block(&mut self, column: usize) -> Option<()> {
        if self.is_deeper_than(column) { None } else { self.builder.close(None).ok() }
    }

    fn is_deeper_than(&self, column: usize) -> bool {
        !self.cursor.is_done() && self.cursor.column() > column
    }

    fn is_item_at(&self, column: usize) -> bool {
        self.cursor.column() == column && self.cursor.is_at(b'-')
    }
}
