//! Breaks prose at spaces.

use crate::report::plain;

/// Lines of at most `width` characters, of which the first has `taken` already used.
///
/// Each is escaped on its own, since a break can bring `::` to the start of a line.
pub fn wrap(text: &str, width: Option<usize>, taken: usize) -> Vec<String> {
    let text = plain(text);
    let width = width.unwrap_or(usize::MAX);
    let mut lines = Vec::new();
    let mut line = Vec::new();
    let mut used = taken;
    for word in text.split(' ') {
        let length = word.chars().count();
        if !line.is_empty() && used + length > width {
            lines.push(std::mem::take(&mut line));
            used = 0;
        }
        line.push(word);
        used += length + 1;
    }
    lines.push(line);
    lines.iter().map(|words| plain(&words.join(" ")).into_owned()).collect()
}
