//! Carries edits of the decoded text over to a file's own bytes.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use crate::finding::Edit;

/// `edits` are sorted and disjoint, and are of the text that `bytes` decode to.
pub fn splice(bytes: &[u8], edits: &[&Edit]) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let Some(text) = edits.first().map(|edit| edit.location.source.text()) else { return bytes.to_vec() };
    let encode = |text: &str| -> Vec<u8> {
        let order = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        if encoding == UTF_8 { text.into() } else { text.encode_utf16().flat_map(order).collect() }
    };
    // How many bytes each character of the text takes in the file. A broken sequence is one character.
    let mut widths: Box<dyn Iterator<Item = usize>> = if encoding == UTF_8 {
        Box::new(bytes[mark..].utf8_chunks().flat_map(|chunk| {
            let broken = Some(chunk.invalid().len()).filter(|length| *length > 0);
            chunk.valid().chars().map(char::len_utf8).chain(broken)
        }))
    } else {
        Box::new(text.chars().map(|letter| 2 * letter.len_utf16()))
    };
    let (mut in_text, mut in_bytes) = (0, mark);
    let mut advance = |to: usize| {
        in_bytes += widths.by_ref().take(text[in_text..to].chars().count()).sum::<usize>();
        in_text = to;
        in_bytes.min(bytes.len())
    };
    let (mut spliced, mut kept_from) = (Vec::with_capacity(bytes.len()), 0);
    for edit in edits {
        spliced.extend(&bytes[kept_from..advance(edit.location.span.start)]);
        spliced.extend(encode(&edit.text));
        kept_from = advance(edit.location.span.end);
    }
    spliced.extend(&bytes[kept_from..]);
    spliced
}
