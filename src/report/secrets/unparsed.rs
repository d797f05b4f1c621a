//! Secret values in text that gave no tree: broken, templated, commented out or ignored by kubectl.

use std::sync::LazyLock;

use regex::Regex;

use super::is_directive;
use crate::yaml::Span;

static SECRET_KIND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?i-u)\bkind["']?[ \t]*:?\s*(?:[&!][\w!-]+ +)?["']?secret(?:list|generator)?\b"#)
});
static SECRET_ONLY_FIELD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?-u)\b(?:stringData|secretGenerator)\b"));
static DATA_FIELD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?-u)\b(?:data|stringData)["']?[ \t]*:|/data\b"#));
static READABLE_KIND: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?m-u)^kind: +["']?[A-Za-z0-9]+["']?(?:\s|$)"#));
/// A line's indentation and dashes, then its key if it has a simple one.
static LINE_START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?-u)^([ \t]*(?:- +)*)(?:["']?[\w./-]+["']?:(?:\s|$))?"#));

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is a constant")
}

pub fn may_be_secret(text: &str) -> bool {
    SECRET_KIND.is_match(text)
        || SECRET_ONLY_FIELD.is_match(text)
        || (DATA_FIELD.is_match(text) && !READABLE_KIND.is_match(text))
}

/// Whether a string holds a Secret's manifest.
pub fn embeds_secret(text: &str) -> bool {
    text.contains("Secret") && SECRET_KIND.is_match(text) && DATA_FIELD.is_match(text)
}

/// If the `region` of `text` may be a Secret, or the rest of one, all of it but its keys.
pub fn hidden_in(text: &str, region: Span, after_secret: bool) -> Vec<Span> {
    let body = region.of(text);
    if body.trim_ascii().is_empty() || !(after_secret || may_be_secret(body)) {
        return Vec::new();
    }
    let mut hidden = Vec::new();
    let mut start = region.start;
    // What is indented below a key that already has a value is more of that value, keys and all.
    let mut value_column = None;
    for line in body.split_inclusive('\n') {
        let content = line.trim_ascii_start();
        let indent = line.len() - content.len();
        let shown = if content.is_empty() || value_column.is_some_and(|column| indent > column) {
            indent
        } else if is_directive(content) {
            line.len()
        } else if content.starts_with('#') {
            indent
        } else {
            let (column, key_end) =
                LINE_START.captures(line).map_or((0, 0), |found| (found[1].len(), found[0].len()));
            let value = line[key_end..].trim_ascii();
            let owner = if key_end > column { column } else { indent };
            value_column = (!value.is_empty() && !value.starts_with('#')).then_some(owner);
            key_end
        };
        hidden.push(Span::new(start + shown, start + line.len()));
        start += line.len();
    }
    hidden
}
