//! Byte offsets to lines and columns.

use crate::yaml::Span;

/// Characters are counted ahead in blocks, so a column costs little even in one huge line of JSON.
const BLOCK_BYTES: usize = 1024;

/// Both count from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

pub struct LineIndex {
    starts: Vec<usize>,
    characters_before_block: Vec<usize>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut starts = vec![0];
        starts.extend(memchr::memchr_iter(b'\n', text.as_bytes()).map(|newline| newline + 1));
        let mut characters_before_block = vec![0];
        let mut total = 0;
        for block in text.as_bytes().chunks(BLOCK_BYTES) {
            total += characters(block);
            characters_before_block.push(total);
        }
        Self { starts, characters_before_block }
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn position(&self, text: &str, offset: usize) -> Position {
        let offset = offset.min(text.len());
        let line = self.starts.partition_point(|&start| start <= offset);
        let start = self.starts[line - 1];
        let before = if offset - start < BLOCK_BYTES {
            characters(&text.as_bytes()[start..offset])
        } else {
            self.characters_before(text, offset) - self.characters_before(text, start)
        };
        Position { line, column: before + 1 }
    }

    pub fn line_span(&self, text: &str, line: usize) -> Span {
        let start = self.starts.get(line.saturating_sub(1)).map_or(text.len(), |&start| start);
        let end = self.starts.get(line.max(1)).map_or(text.len(), |next| next - 1);
        Span::new(start, end - usize::from(text[start..end].ends_with('\r')))
    }

    fn characters_before(&self, text: &str, offset: usize) -> usize {
        let block = offset / BLOCK_BYTES;
        self.characters_before_block[block] + characters(&text.as_bytes()[block * BLOCK_BYTES..offset])
    }
}

/// Counts the bytes that start a UTF-8 character.
fn characters(bytes: &[u8]) -> usize {
    if bytes.is_ascii() {
        return bytes.len();
    }
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}
