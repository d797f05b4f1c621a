//! Secret values in text that gave no tree: broken, templated, commented out or ignored by kubectl.

use std::sync::LazyLock;

use regex::Regex;

use super::is_directive;
use crate::kube::credential::is_credential;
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

static SETTING: LazyLock<Regex> = LazyLock::new(|| pattern(r#"([A-Za-z0-9_.-]+)["']?[ \t]*[:=][ \t]*"#));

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

/// The rest of each line from a credential on, and the lines that are indented below it.
fn credentials_in(text: &str, region: Span) -> Vec<Span> {
    let (mut hidden, mut start, mut variable, mut column) = (Vec::new(), region.start, "", None);
    // A variable's value may come before its name.
    let mut unnamed: Option<(&str, Span)> = None;
    for line in region.of(text).split_inclusive('\n') {
        if line.trim_ascii_start().starts_with('-') {
            (variable, unnamed) = ("", None);
        }
        let indent = line.len() - line.trim_ascii_start().len();
        let mut shown = column.is_some_and(|column| indent > column).then_some(indent);
        if shown.is_none() {
            let found = SETTING.captures_iter(line).find_map(|setting| {
                let (key, end) = (setting.get(1)?, setting.get(0)?.end());
                let mut words =
                    line[end..].trim_start_matches(['"', '\'']).split([' ', ',', '"', '\'', '\r', '\n']);
                let word = words.next()?;
                if key.as_str() == "name" {
                    variable = word;
                    hidden.extend(
                        unnamed.take().filter(|(value, _)| is_credential(word, value)).map(|(_, span)| span),
                    );
                } else if key.as_str() == "value" && variable.is_empty() {
                    unnamed = Some((word, Span::new(start + end, start + line.len())));
                }
                let name = if key.as_str() == "value" { variable } else { key.as_str() };
                // A template's action may hold the credential as its default.
                let has_default = word.starts_with("{{") && line[end..].contains("default");
                is_credential(name, if has_default { "default" } else { word }).then_some((key.start(), end))
            });
            (column, shown) = found.unzip();
        }
        hidden.extend(shown.map(|shown| Span::new(start + shown, start + line.len())));
        start += line.len();
    }
    hidden
}

/// If the `region` of `text` may be a Secret, or the rest of one, all of it but its keys.
pub fn hidden_in(text: &str, region: Span, after_secret: bool) -> Vec<Span> {
    let body = region.of(text);
    if body.trim_ascii().is_empty() || !(after_secret || may_be_secret(body)) {
        return credentials_in(text, region);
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
