//! A page of Markdown that always fits a comment on GitHub.

use super::summary;

/// GitHub takes 65,536 characters. The rest is for the closing lines, and for the mark that the Action adds.
const ROOM: usize = 62_000;

pub struct Page(String);

impl Page {
    pub fn new(opening: String) -> Self {
        Self(opening)
    }

    /// Appends a few words of our own, with no check of the size.
    pub fn push(&mut self, text: &str) {
        self.0.push_str(text);
    }

    /// Adds the blocks that fit with `reserve` bytes to spare, and says how many didn't. With no block, it
    /// adds no heading.
    pub fn add(
        &mut self,
        heading: &str,
        blocks: impl Iterator<Item = String>,
        nouns: (&str, &str),
        reserve: usize,
    ) {
        let mut blocks = blocks.peekable();
        if blocks.peek().is_some() {
            self.push(heading);
        }
        let mut left_out = 0;
        for block in blocks {
            match block.len() + reserve <= self.room() {
                true => self.push(&block),
                false => left_out += 1,
            }
        }
        if left_out > 0 {
            let count = summary::counted(left_out, nouns);
            self.push(&format!("\n**Left out for size: {count}.** `--format json` has them all.\n"));
        }
    }

    /// How many more bytes fit.
    pub fn room(&self) -> usize {
        ROOM.saturating_sub(self.0.len())
    }

    pub fn end_with(self, closing: &str) -> String {
        self.0 + closing
    }
}
