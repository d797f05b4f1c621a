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
    let (mut hidden, mut start) = (Vec::new(), region.start);
    let mut variable = Variable::default();
    // Of the key of the credential that the lines so far belong to.
    let mut key_column = None;
    for line in region.of(text).split_inclusive('\n') {
        let content = line.trim_ascii_start();
        if content.starts_with('-') {
            variable = Variable::default();
        }
        let (indent, end) = (line.len() - content.len(), start + line.len());
        if key_column.is_some_and(|column| indent > column) {
            hidden.push(Span::new(start + indent, end));
        } else {
            key_column = hide_credential(line, start, &mut variable, &mut hidden);
        }
        start = end;
    }
    hidden
}

/// A list item with a `name` and a `value`, as far as it has been read.
#[derive(Default)]
struct Variable<'a> {
    name: &'a str,
    /// A value that came before the name.
    early_value: Option<(&'a str, Span)>,
}

/// Hides `line`, which begins at `start`, from its first credential on. Gives the column of its key.
fn hide_credential<'a>(
    line: &'a str,
    start: usize,
    variable: &mut Variable<'a>,
    hidden: &mut Vec<Span>,
) -> Option<usize> {
    for setting in SETTING.captures_iter(line) {
        let (key, value_column) = (setting.get(1)?, setting.get(0)?.end());
        let (rest, span) = (&line[value_column..], Span::new(start + value_column, start + line.len()));
        let word = rest.trim_start_matches(['"', '\'']).split([' ', ',', '"', '\'', '\r', '\n']).next()?;
        if key.as_str() == "name" {
            variable.name = word;
            let early = variable.early_value.take().filter(|(value, _)| is_credential(word, value));
            hidden.extend(early.map(|(_, span)| span));
        } else if key.as_str() == "value" && variable.name.is_empty() {
            variable.early_value = Some((word, span));
        }
        let name = if key.as_str() == "value" { variable.name } else { key.as_str() };
        // A template's action may hold the credential as its default.
        let has_default = word.starts_with("{{") && rest.contains("default");
        if is_credential(name, if has_default { "default" } else { word }) {
            hidden.push(span);
            return Some(key.start());
        }
    }
    None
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
