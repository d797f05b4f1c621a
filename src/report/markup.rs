//! Keeps users' text from being Markdown.

use super::plain;

/// One line of prose in which nothing is markup.
pub fn text(text: &str) -> String {
    let line = plain(text);
    let words = line.split_whitespace().enumerate().map(|(index, word)| {
        // GitHub makes mentions, links and emoji even of escaped text, but never of code.
        let is_magic = word.contains(['@', '#', '$']) || word.contains("://") || word.contains("www.");
        if is_magic || word.matches(':').count() > 1 {
            return code(word);
        }
        let opens_block = index == 0 && !word.contains(char::is_alphabetic);
        word.chars().fold(String::new(), |mut escaped, character| {
            if "\\`*_[]<>&|~".contains(character) || (opens_block && character.is_ascii_punctuation()) {
                escaped.push('\\');
            }
            escaped.push(character);
            escaped
        })
    });
    words.collect::<Vec<_>>().join(" ")
}

pub fn code(text: &str) -> String {
    let fence = fence(text, 1);
    let padding = if text.contains('`') { " " } else { "" };
    format!("{fence}{padding}{}{padding}{fence}", plain(text))
}

/// More backticks than any run in `text`.
pub fn fence(text: &str, at_least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or_default();
    "`".repeat(at_least.max(longest + 1))
}
