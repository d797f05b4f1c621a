//! The copy of an object that client-side apply keeps in an annotation.

use crate::manifest::Object;
use crate::yaml::{Bulk, Node, Value};

/// The most bytes that the keys and values of an object's annotations may have in all.
pub const ANNOTATIONS_LIMIT: usize = 262_144;
pub(super) const KEY: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// `<` becomes `\u003c`, and nothing else in YAML grows more, except an alias.
const MOST_GROWTH: usize = 6;
/// `false` and a comma, which is more than the quotes or the brackets of any other node.
const MOST_NODE_BYTES: usize = 6;
/// The longest number that Go writes.
const MOST_NUMBER_BYTES: usize = 24;

/// The size of the object's annotations after a client-side apply, if that is over the limit.
/// The few bytes of a namespace or an empty mapping that kubectl may add are left out.
pub fn oversized_annotations(object: &Object) -> Option<usize> {
    let text = object.node().span().of(object.source().text());
    // The other annotations count twice: as themselves, and in the copy.
    let may_matter = text.len() * (MOST_GROWTH + 1) > ANNOTATIONS_LIMIT || text.contains('*');
    // Ciphertext is longer than what is applied.
    if !may_matter || object.is_fragment() || object.at("sops").is_set() {
        return None;
    }
    let others = object.at("metadata.annotations").entries().filter(|(key, _)| *key != KEY);
    let others: usize = others.map(|(key, value)| key.len() + value.raw().map_or(0, str::len)).sum();
    let rest = others + KEY.len() + "\n".len();
    let at_most =
        |it: Bulk| text_size(it.strings) + it.nodes * MOST_NODE_BYTES + it.numbers * MOST_NUMBER_BYTES;
    if object.node().bulk().is_some_and(|bulk| rest + at_most(bulk) < ANNOTATIONS_LIMIT) {
        return None;
    }
    let size = rest + json_size(object.node());
    (size > ANNOTATIONS_LIMIT).then_some(size)
}

/// The size of `node` as Go writes it in JSON, without spaces.
fn json_size(node: Node) -> usize {
    // Each item is followed by a comma or by the closing bracket.
    let bracketed = |items: usize| 1 + items.max(1);
    match node.value() {
        Value::Null | Value::Bool(true) => 4,
        Value::Bool(false) => 5,
        Value::Int(number) => number.to_string().len(),
        Value::Float(number) => number.to_string().len(),
        Value::Str(text) => 2 + text_size(text),
        Value::Seq => bracketed(node.items().map(|item| json_size(item) + 1).sum()),
        Value::Map => {
            let entries = node.entries().filter(|(key, _)| key.as_str() != Some(KEY));
            bracketed(entries.map(|(key, value)| json_size(key) + json_size(value) + 2).sum())
        }
    }
}

fn text_size(text: &str) -> usize {
    text.len() + escape_bytes(text) + separators(text) * 3
}

/// The bytes that JSON escapes add to `text`. It sums small chunks without branches, so that
/// the loop is vectorised.
fn escape_bytes(text: &str) -> usize {
    let added = |byte: &u8| {
        let is_short = (*byte == b'"') | (*byte == b'\\') | ((8..=13).contains(byte) & (*byte != 11));
        let is_long = (*byte == b'<') | (*byte == b'>') | (*byte == b'&') | (*byte < b' ');
        if is_short { 1 } else { u8::from(is_long) * (MOST_GROWTH as u8 - 1) }
    };
    let sum = |chunk: &[u8]| usize::from(chunk.iter().map(added).sum::<u8>());
    let (chunks, rest) = text.as_bytes().as_chunks::<32>();
    chunks.iter().map(|chunk| sum(chunk)).sum::<usize>() + sum(rest)
}

/// Counts U+2028 and U+2029. Go escapes these too, which turns three bytes into six.
fn separators(text: &str) -> usize {
    if text.is_ascii() { 0 } else { text.matches(['\u{2028}', '\u{2029}']).count() }
}
