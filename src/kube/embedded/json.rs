//! A file that should be JSON.

use std::sync::LazyLock;

use regex::Regex;
use serde::de::IgnoredAny;

use super::{TextError, line_at};
use crate::manifest::is_placeholder;

static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(?:[^"\\\n]|\\.)*""#).expect("the pattern is valid"));

/// The syntax error in `text`. `None` also for a template, for JSON with comments, and for
/// several values in a row.
pub fn text_error(text: &str) -> Option<TextError> {
    // Anything else stands for a file that is filled in or decrypted later.
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let error = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>().find_map(Result::err)?;
    let before: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = (before + error.column()).saturating_sub(1);
    if is_of_another_dialect(text, offset) {
        return None;
    }
    let message = error.to_string();
    let problem = match message.split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => "the text ends before its brackets and quotes are closed",
        other if other.starts_with("control character") => "a string holds a tab or a line break",
        other => other,
    };
    Some(TextError::new(problem, offset))
}

fn is_of_another_dialect(text: &str, offset: usize) -> bool {
    let outside_strings = STRING.replace_all(text, "\"\"");
    let (start, line) = line_at(text, offset);
    let before = String::from_utf8_lossy(&line.as_bytes()[..line.len().min(offset.saturating_sub(start))]);
    // The quotes of `"{{ env "HOME" }}"` end the string early.
    let is_in_action = [("{{", "}}"), ("${", "}"), ("$(", ")"), ("{%", "%}"), ("<%", "%>"), ("[[", "]]")]
        .iter()
        .any(|(open, close)| before.rsplit_once(open).is_some_and(|(_, rest)| !rest.contains(close)));
    is_in_action
        || is_placeholder(&outside_strings)
        || ["//", "/*", "{%", "{#", "<%", "<<", "[[ ", "..."].iter().any(|mark| outside_strings.contains(mark))
        // A comment, or a marker for a script to replace.
        || matches!(
            text.as_bytes().get(offset..),
            Some([b'#' | b'%' | b'@' | b'_', ..] | [b'A'..=b'Z', b'A'..=b'Z' | b'_', ..])
        )
}
