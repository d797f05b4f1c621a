//! Keeps users' text from acting on a terminal, or on the CI runner that reads the log.

use std::borrow::Cow;

use serde::Serialize;

use crate::text::is_unprintable;

/// Makes `text` one inert line. Escaping it again changes nothing.
///
/// GitHub obeys a line that starts with `::`, and `##[` anywhere, so those gain a backslash too.
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_command = text.trim_start().starts_with("::");
    if !is_command && !text.contains(is_unprintable) && !text.contains("##[") {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        push_plain(&mut escaped, character);
    }
    if escaped.trim_start().starts_with("::") {
        escaped = escaped.replacen("::", "\\::", 1);
    }
    Cow::Owned(escaped)
}

/// JSON that is safe to print in a log. All that this escapes can occur only inside strings.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string_pretty(value)?;
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if (character != '\n' && is_unprintable(character)) || completes_command(&escaped, character) {
            escaped.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            escaped.push(character);
        }
    }
    Ok(escaped)
}

/// Appends one character of a line that starts with text of our own.
pub fn push_plain(line: &mut String, character: char) {
    if is_unprintable(character) {
        line.extend(character.escape_default());
    } else if completes_command(line, character) {
        line.push_str("\\[");
    } else {
        line.push(character);
    }
}

pub fn completes_command(before: &str, character: char) -> bool {
    character == '[' && before.ends_with("##")
}
