//! Text under `|` or `>`.

use super::Reader;
use crate::yaml::{Span, Value};

/// What becomes of the line ends after the text.
enum Chomping {
    KeepOne,
    KeepAll,
    Strip,
}

impl Reader<'_> {
    /// Stops at the end of its last line.
    pub(super) fn block_scalar(&mut self, parent: usize) -> Option<()> {
        let (start, is_folded) = (self.cursor.at, self.cursor.peek() == b'>');
        let (stated_depth, chomping) = self.header()?;
        let indent = stated_depth.map(|depth| parent + depth).or_else(|| self.indent_below(parent))?;
        self.joined.clear();
        let (mut last_line_end, mut line_ends) = (self.cursor, 0);
        // Only lines that start at the indentation are folded. `None` comes before the first line.
        let mut was_flush = None;
        loop {
            self.cursor.next_line();
            line_ends += 1;
            let first_column = self.cursor.at + indent;
            self.cursor.skip_spaces();
            let is_flush = self.cursor.at == first_column && self.cursor.peek() != b'\t';
            match self.cursor.peek() {
                _ if self.cursor.is_done() => break,
                b'\n' if self.cursor.at <= first_column => continue,
                _ if self.cursor.at < first_column => break,
                _ => {}
            }
            match was_flush.replace(is_flush) {
                None => self.add_line_ends(line_ends - 1),
                Some(true) if is_folded && is_flush => self.fold(line_ends),
                Some(_) => self.add_line_ends(line_ends),
            }
            self.cursor.skip_to_line_end();
            self.joined.push_str(&self.cursor.text[first_column..self.cursor.at]);
            (last_line_end, line_ends) = (self.cursor, 0);
        }
        if self.joined.trim_ascii_start().is_empty() {
            return None;
        }
        self.add_line_ends(match chomping {
            Chomping::KeepOne => 1,
            Chomping::KeepAll => line_ends,
            Chomping::Strip => 0,
        });
        self.cursor = last_line_end;
        let span = Span::new(start, self.cursor.text[..self.cursor.at].trim_ascii_end().len());
        let (span, anchor) = self.take_anchor(span);
        self.builder.scalar(Value::Str(&self.joined), span, anchor).ok()
    }

    /// Reads the line `|2-`.
    fn header(&mut self) -> Option<(Option<usize>, Chomping)> {
        self.cursor.take();
        let depth = char::from(self.cursor.peek()).to_digit(10).filter(|depth| *depth > 0);
        self.cursor.at += usize::from(depth.is_some());
        let chomping = match self.cursor.peek() {
            b'+' => Chomping::KeepAll,
            b'-' => Chomping::Strip,
            _ => Chomping::KeepOne,
        };
        self.cursor.at += usize::from(!matches!(chomping, Chomping::KeepOne));
        self.cursor.skip_spaces();
        if self.cursor.peek() == b'#' {
            self.cursor.skip_to_line_end();
        }
        (self.cursor.peek() == b'\n').then_some((depth.map(|depth| depth as usize), chomping))
    }

    /// The column of the first line with text, unless a blank line before it is longer.
    fn indent_below(&self, parent: usize) -> Option<usize> {
        let (mut ahead, mut longest) = (self.cursor, parent + 1);
        while ahead.peek() == b'\n' && !ahead.is_done() {
            ahead.next_line();
            ahead.skip_spaces();
            longest = longest.max(ahead.column());
        }
        (ahead.column() == longest && ahead.peek() != b'\t').then_some(longest)
    }
}
