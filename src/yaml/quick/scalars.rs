//! Plain and quoted scalars.

use super::{Reader, anchors};
use crate::yaml::{Span, Value, scalar};

/// Well short of libyaml's 1,024, so that the two needn't count alike.
const MAX_KEY_BYTES: usize = 320;

#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Block,
    Flow,
}

#[derive(Clone, Copy)]
pub struct Scalar {
    pub span: Span,
    is_quoted: bool,
    /// Whether its value is in `Reader::joined`, rather than in the text as it stands.
    is_joined: bool,
}

/// The bytes at which a plain scalar may end.
const STOPS: [bool; 256] = {
    let (mut stops, mut rest) = ([false; 256], b"\r\n\t:#,?[]{}".as_slice());
    while let [stop, others @ ..] = rest {
        (stops[*stop as usize], rest) = (true, others);
    }
    stops
};

impl Reader<'_> {
    /// Reads a quoted scalar or one line of a plain one, and the spaces after it.
    pub(super) fn scalar(&mut self, context: Context) -> Option<Scalar> {
        match self.cursor.peek() {
            quote @ (b'"' | b'\'') => return self.quoted(quote),
            b'?' | b':' if context == Context::Flow => return None,
            indicator @ (b'-' | b'?' | b':') if self.cursor.is_at(indicator) => return None,
            b',' | b'[' | b']' | b'{' | b'}' | b'#' | b'&' | b'*' | b'!' | b'|' | b'>' | b'%' | b'@'
            | b'`' | b'\n' => return None,
            _ => {}
        }
        Some(Scalar { span: self.plain_line(context)?, is_quoted: false, is_joined: false })
    }

    pub(super) fn add_key(&mut self, key: Scalar) -> Option<()> {
        if self.cursor.is_below(key.span.start) || self.cursor.at - key.span.start > MAX_KEY_BYTES {
            return None;
        }
        if key.span.of(self.cursor.text) == "<<" {
            self.builder.merge_key();
            return Some(());
        }
        self.add_value(key)
    }

    pub(super) fn add_value(&mut self, Scalar { span, is_quoted, is_joined }: Scalar) -> Option<()> {
        let value = match (is_joined, is_quoted) {
            (true, true) => Value::Str(&self.joined),
            (true, false) => scalar::untagged(&self.joined),
            (false, true) => Value::Str(&self.cursor.text[span.start + 1..span.end - 1]),
            (false, false) => scalar::untagged(span.of(self.cursor.text)),
        };
        if let (Value::Str(text), None) = (value, self.anchor) {
            self.builder.plain_string(text, span);
            return Some(());
        }
        let (whole, anchor) = anchors::with(self.anchor.take(), self.cursor.text, span);
        self.builder.scalar(value, whole, anchor).ok()
    }

    /// A plain scalar goes on through the lines that are indented deeper than its collection.
    pub(super) fn with_further_lines(&mut self, mut scalar: Scalar, parent: usize) -> Option<Scalar> {
        while !scalar.is_quoted && self.cursor.peek() == b'\n' {
            let line_end = self.cursor;
            let line_ends = self.cursor.skip_line_ends();
            if self.cursor.is_done() || self.cursor.column() <= parent || self.cursor.peek() == b'#' {
                self.cursor = line_end;
                break;
            }
            if !scalar.is_joined {
                scalar.span.of(self.cursor.text).clone_into(&mut self.joined);
            }
            let line = self.plain_line(Context::Block)?;
            self.fold(line_ends);
            self.joined.push_str(line.of(self.cursor.text));
            scalar = Scalar { span: Span::new(scalar.span.start, line.end), is_joined: true, ..scalar };
        }
        Some(scalar)
    }

    /// One line end reads as a space, and each further one as itself.
    pub(super) fn fold(&mut self, line_ends: usize) {
        match line_ends {
            1 => self.joined.push(' '),
            _ => self.add_line_ends(line_ends - 1),
        }
    }

    pub(super) fn add_line_ends(&mut self, count: usize) {
        (0..count).for_each(|_| self.joined.push('\n'));
    }

    fn plain_line(&mut self, context: Context) -> Option<Span> {
        let (start, bytes) = (self.cursor.at, self.cursor.text.as_bytes());
        loop {
            let rest = self.cursor.rest();
            self.cursor.at += rest.iter().position(|byte| STOPS[usize::from(*byte)]).unwrap_or(rest.len());
            match (self.cursor.peek(), context) {
                (b'\n', _) => break,
                (b':', _) if self.cursor.is_at(b':') => break,
                (b'#', _) if bytes[self.cursor.at - 1] == b' ' => break,
                (b'\t', _) | (b'?', Context::Flow) => return None,
                (b':', Context::Flow) if b",[]{}".contains(&self.cursor.ahead(1)) => return None,
                (b',' | b'[' | b']' | b'{' | b'}', Context::Flow) => break,
                _ => self.cursor.at += 1,
            }
        }
        Some(Span::new(start, start + bytes[start..self.cursor.at].trim_ascii_end().len()))
    }

    fn quoted(&mut self, quote: u8) -> Option<Scalar> {
        let start = self.cursor.take().start;
        let escape = if quote == b'"' { b'\\' } else { quote };
        let mut is_joined = false;
        self.joined.clear();
        loop {
            let length = memchr::memchr3(quote, escape, b'\n', self.cursor.rest())?;
            let literal = &self.cursor.text[self.cursor.at..self.cursor.at + length];
            self.cursor.at += length;
            match (self.cursor.peek(), self.cursor.ahead(1)) {
                (b'\n', _) => {
                    self.joined.push_str(literal.trim_ascii_end());
                    let line_ends = self.skip_quoted_line_ends()?;
                    self.fold(line_ends);
                }
                (b'\\', _) | (b'\'', b'\'') => {
                    self.joined.push_str(literal);
                    self.unescape()?;
                }
                _ => {
                    if is_joined {
                        self.joined.push_str(literal);
                    }
                    let span = Span::new(start, self.cursor.take().end);
                    self.cursor.skip_spaces();
                    return Some(Scalar { span, is_quoted: true, is_joined });
                }
            }
            is_joined = true;
        }
    }

    fn skip_quoted_line_ends(&mut self) -> Option<usize> {
        Some(self.cursor.skip_line_ends()).filter(|count| *count > 0 && self.cursor.peek() != b'\t')
    }

    fn unescape(&mut self) -> Option<()> {
        let first = self.cursor.peek();
        self.cursor.take();
        let character = match self.cursor.peek() {
            b'\n' => {
                let line_ends = self.skip_quoted_line_ends()?;
                self.add_line_ends(line_ends - 1);
                return Some(());
            }
            b'n' => '\n',
            b't' => '\t',
            b'r' => '\r',
            b'u' => self.hexadecimal(4)?,
            b'U' => self.hexadecimal(8)?,
            itself if itself == first || matches!(itself, b'"' | b' ') => char::from(itself),
            _ => return None,
        };
        self.cursor.take();
        self.joined.push(character);
        Some(())
    }

    /// Moves from the letter before the digits to the last of them.
    fn hexadecimal(&mut self, digits: usize) -> Option<char> {
        let mut digits = (0..digits).map(|_| {
            self.cursor.take();
            char::from(self.cursor.peek()).to_digit(16)
        });
        char::from_u32(digits.try_fold(0, |code, digit| Some(code << 4 | digit?))?)
    }
}
