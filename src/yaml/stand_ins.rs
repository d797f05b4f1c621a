//! Hides from libyaml the few characters that it treats differently from kubectl's parser.
//!
//! Each is swapped for a Unicode noncharacter, which is ordinary text wherever it stands, and
//! swapped back in the scalars that come out. So one pass serves, however many there are.

use std::borrow::Cow;

/// The backslash of `\'`, an escape that only kubectl knows.
const BACKSLASH: char = '\u{fdd0}';
/// The colon of `[a:]`, which kubectl reads as part of the string.
const COLON: char = '\u{fdd1}';
/// The `!` of `[!tag, a]`, on which libyaml-safer panics.
const BANG: char = '\u{fdd2}';
const STAND_INS: [char; 3] = [BACKSLASH, COLON, BANG];
const EXTRA_BYTES: usize = BANG.len_utf8() - 1;

pub struct Patched<'a> {
    pub text: Cow<'a, str>,
    /// Where each stand-in is in `text`.
    offsets: Vec<usize>,
}

impl<'a> Patched<'a> {
    pub fn new(original: &'a str) -> Self {
        let swaps = swaps(original);
        if swaps.is_empty() || original.contains(STAND_INS) {
            return Self { text: Cow::Borrowed(original), offsets: Vec::new() };
        }
        let mut text = String::with_capacity(original.len() + swaps.len() * EXTRA_BYTES);
        let mut offsets = Vec::with_capacity(swaps.len());
        let mut copied = 0;
        for (at, stand_in) in swaps {
            text.push_str(&original[copied..at]);
            offsets.push(text.len());
            text.push(stand_in);
            copied = at + 1;
        }
        text.push_str(&original[copied..]);
        Self { text: Cow::Owned(text), offsets }
    }

    pub fn original_offset(&self, offset: usize) -> usize {
        offset.min(self.text.len()) - EXTRA_BYTES * self.offsets.partition_point(|&at| at < offset)
    }

    /// Whether an unquoted scalar is really a tag that runs into a comma.
    pub fn is_hidden_tag(&self, scalar: &str) -> bool {
        !self.offsets.is_empty() && scalar.starts_with(BANG)
    }

    pub fn restore(&self, scalar: String, double_quoted: bool) -> String {
        if self.offsets.is_empty() || !scalar.contains(STAND_INS) {
            return scalar;
        }
        let backslash = if double_quoted { "" } else { "\\" };
        scalar.replace(BACKSLASH, backslash).replace(COLON, ":").replace(BANG, "!")
    }
}

fn swaps(text: &str) -> Vec<(usize, char)> {
    let bytes = text.as_bytes();
    let mut swaps = Vec::new();
    let mut escaped_backslash = None;
    // Remembered, so that a long run of `!` is searched only once.
    let mut tag_end = 0;
    for at in memchr::memchr3_iter(b'\\', b':', b'!', bytes) {
        match (bytes[at], bytes.get(at + 1)) {
            (b'\\', _) if escaped_backslash == Some(at) => {}
            (b'\\', Some(b'\\')) => escaped_backslash = Some(at + 1),
            (b'\\', Some(b'\'')) => swaps.push((at, BACKSLASH)),
            (b':', Some(b',' | b']' | b'}')) if at > 0 && !b" \t\r\n\"'[]{},".contains(&bytes[at - 1]) => {
                swaps.push((at, COLON));
            }
            (b'!', _) => {
                if tag_end <= at {
                    tag_end = at + tag_length(&bytes[at..]);
                }
                if bytes.get(tag_end) == Some(&b',') {
                    swaps.push((at, BANG));
                }
            }
            _ => {}
        }
    }
    swaps
}

/// The length of what would be a tag, if one could start here. Only `!<…>` may hold commas.
fn tag_length(bytes: &[u8]) -> usize {
    let mut verbatim = bytes.starts_with(b"!<");
    let end = bytes.iter().position(|&byte| {
        verbatim &= byte != b'>';
        byte.is_ascii_whitespace() || (byte == b',' && !verbatim)
    });
    end.unwrap_or(bytes.len())
}
