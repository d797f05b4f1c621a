//! A position in a document, and its ways over spaces, comments and line ends.

use crate::yaml::Span;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The whole text up to the document's end.
    pub text: &'a str,
    pub at: usize,
    line_start: usize,
    /// kubectl ends the last line, so this may be one past the text.
    end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, piece: Span) -> Self {
        let text = &text[..piece.end];
        let end = piece.end + usize::from(!text.ends_with('\n'));
        Self { text, at: piece.start, line_start: piece.start, end }
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.end
    }

    /// The CR of a CRLF reads as `\n`, and so does everything past the text.
    pub fn ahead(&self, count: usize) -> u8 {
        self.text.as_bytes().get(self.at + count).copied().filter(|byte| *byte != b'\r').unwrap_or(b'\n')
    }

    pub fn peek(&self) -> u8 {
        self.ahead(0)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// In bytes. Where a column matters, only ASCII comes before it.
    pub fn column(&self) -> usize {
        self.at - self.line_start
    }

    /// Whether a line has ended since `offset`.
    pub fn is_below(&self, offset: usize) -> bool {
        self.line_start > offset
    }

    /// Whether this is `indicator` with a blank after it, as in `- ` and `: `.
    pub fn is_at(&self, indicator: u8) -> bool {
        self.peek() == indicator && matches!(self.ahead(1), b' ' | b'\t' | b'\n')
    }

    /// Steps over the one byte of an indicator, and gives its span.
    pub fn take(&mut self) -> Span {
        self.at += 1;
        Span::new(self.at - 1, self.at)
    }

    pub fn skip_spaces(&mut self) {
        const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
        // Most of a CRD is indentation.
        while let Some(word) = self.rest().first_chunk() {
            let differences = u64::from_le_bytes(*word) ^ SPACES;
            self.at += differences.trailing_zeros() as usize / 8;
            if differences != 0 {
                return;
            }
        }
        while self.peek() == b' ' {
            self.at += 1;
        }
    }

    pub fn skip_to_line_end(&mut self) {
        let rest = self.rest();
        self.at += memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len());
    }

    /// From a line end, steps over empty lines and the next indentation. Gives the line ends passed.
    pub fn skip_line_ends(&mut self) -> usize {
        let mut count = 0;
        while self.peek() == b'\n' && !self.is_done() {
            self.next_line();
            self.skip_spaces();
            count += 1;
        }
        count
    }

    /// Steps over the line end that it is at.
    pub fn next_line(&mut self) {
        self.at += 1 + usize::from(self.text.as_bytes().get(self.at) == Some(&b'\r'));
        self.line_start = self.at;
    }

    /// Stops at a tab, with which no token starts.
    pub fn skip_to_token(&mut self) {
        // Most calls are at the one space after a colon.
        if let [b' ', b'$'..=b'~', ..] = self.rest() {
            self.at += 1;
            return;
        }
        self.skip_spaces();
        self.skip_line_ends();
        while self.peek() == b'#' {
            self.skip_to_line_end();
            self.skip_line_ends();
        }
    }
}
