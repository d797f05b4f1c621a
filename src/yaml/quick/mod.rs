//! Reads the YAML that nearly all manifests are written in, several times faster than libyaml.
//!
//! It builds the very tree that libyaml's events would, or gives up: on tags,
//! stray tabs and other rare syntax, and on every mistake. So libyaml alone says what is an error.

mod anchors;
mod block_scalar;
mod cursor;
mod flow;
mod scalars;
mod structure;

use std::sync::LazyLock;

use memchr::memmem::Finder;

use self::cursor::Cursor;
use super::{Span, Tree, builder::Builder, split::BYTE_ORDER_MARK};

static DOCUMENT_END: LazyLock<Finder> = LazyLock::new(|| Finder::new("\n..."));

/// Each method gives `None` to give up.
struct Reader<'a> {
    cursor: Cursor<'a>,
    builder: Builder,
    /// The value of the last scalar that had to be unescaped or joined from lines.
    joined: String,
    /// The `&name` that has been read, and whose node has not.
    anchor: Option<Span>,
}

/// `None` leaves `piece` to libyaml.
pub fn read(text: &str, piece: Span) -> Option<Tree> {
    let body = piece.of(text).trim_start_matches(BYTE_ORDER_MARK);
    if body.starts_with("...") || DOCUMENT_END.find(body.as_bytes()).is_some() || has_rare_character(body) {
        return None;
    }
    let cursor = Cursor::new(text, Span::new(piece.end - body.len(), piece.end));
    let mut reader = Reader { cursor, builder: Builder::new(piece), joined: String::new(), anchor: None };
    reader.document()?;
    reader.builder.finish()
}

/// Whether there is one that YAML forbids, or takes for a byte order mark or for a line break other
/// than LF and CRLF.
fn has_rare_character(text: &str) -> bool {
    const BYTES_AT_ONCE: usize = 64;
    let is_unusual = |byte: u8| !matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    let is_rare = |c: char| {
        c.is_control()
            || matches!(
                c,
                '\u{2028}' | '\u{2029}' | '\u{fdd0}'..='\u{fdef}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
            )
    };
    let starts_rare =
        |at: usize| text.get(at..).is_some_and(|rest| !rest.starts_with("\r\n") && rest.starts_with(is_rare));
    // With no early exit, the first test of each chunk is compiled to vector instructions.
    text.as_bytes().chunks(BYTES_AT_ONCE).enumerate().any(|(number, chunk)| {
        chunk.iter().fold(false, |found, byte| found | is_unusual(*byte))
            && (number * BYTES_AT_ONCE..).zip(chunk).any(|(at, byte)| is_unusual(*byte) && starts_rare(at))
    })
}

/// Panics if the quick reader takes a document of `text`, and libyaml makes something else of it.
/// Gives the number that it took.
#[cfg(any(fuzzing, test))]
pub fn assert_readers_agree(text: &str) -> usize {
    let pieces = super::split::pieces(text).into_iter();
    let pieces = pieces.filter(|piece| super::split::refuse_false_separator(text, *piece).is_ok());
    let compare = |piece: Span| {
        let quick = read(text, piece)?;
        let full = super::events::read(text, piece).ok().flatten();
        assert_eq!(format!("{:?}", Some(quick)), format!("{full:?}"), "{:?}", piece.of(text));
        Some(())
    };
    pieces.filter_map(compare).count()
}
