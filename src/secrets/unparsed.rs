//! Secret values in text that gave no tree: broken, templated, commented out or ignored by kubectl.

use std::sync::LazyLock;

use regex::Regex;

use super::document::is_directive;
use super::{credential, forms};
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

/// A `name`, even misspelt or with its colon lost, and what follows it.
static NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?-u)\bn[ame]{2,4}\b["']?[ \t]*:?[ \t]*["']?([\w.-]+)"#));
/// A template's action. A line may hold only its start or its end.
static ACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{.*?(?:\}\}|$)|^[^{]*\}\}"));
static DEFAULT: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\bdefault +"([^"]+)""#));
static VALUES_PATH: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)\.Values((?:\.\w+)+)"));

/// The keys that describe a Secret, rather than hold its data.
const PUBLIC_KEYS: [&str; 5] = ["apiVersion", "kind", "name", "namespace", "type"];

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

/// The key and the unquoted value of a line of settings. Without a key, it is all value.
pub fn setting(line: &str) -> (&str, &str) {
    let line = line.trim().trim_start_matches("- ").trim_start_matches("export ");
    // The padding of base64 is no equals sign.
    let found = SETTING.captures(line).filter(|found| {
        let whole = found.get_match();
        whole.start() <= 1
            && !(whole.as_str().ends_with('=') && line[whole.end()..].trim_matches(['=', '"']).is_empty())
    });
    let (key, value) = found
        .and_then(|found| Some((found.get(1)?.as_str(), &line[found.get_match().end()..])))
        .unwrap_or(("", line));
    (key, value.trim_end_matches(',').trim_matches(['"', '\'']))
}

/// The literal values in a hidden `span` of `text`. What a template computes there is not among them.
pub fn values_at(text: &str, span: Span) -> impl Iterator<Item = &str> {
    let hidden = span.of(text).trim();
    let defaults = DEFAULT.captures_iter(hidden).filter_map(|found| Some(found.get(1)?.as_str()));
    let literals = ACTION.split(hidden).flat_map(|literal| [literal, setting(literal).1]);
    let values = literals.chain(defaults).map(|value| value.trim().trim_matches(['"', '\'']));
    values.filter(move |value| {
        value.contains(char::is_alphanumeric) && (!is_public(text, span) || forms::looks_random(value))
    })
}

/// The path of each value that a hidden `span` of a template uses: `.db.login`.
pub fn values_used_at(text: &str, span: Span) -> impl Iterator<Item = &str> {
    let uses = VALUES_PATH.captures_iter(if is_public(text, span) { "" } else { span.of(text) });
    uses.filter_map(|found| Some(found.get(1)?.as_str()))
}

fn is_public(text: &str, span: Span) -> bool {
    let key = text[..span.start].trim_end_matches([' ', ':']).rsplit([' ', '\n']).next();
    key.is_some_and(|key| PUBLIC_KEYS.contains(&key))
}

/// The rest of each line from a credential on, and the lines that are indented below it.
pub fn credentials_in(text: &str, region: Span) -> Vec<Span> {
    let (mut hidden, mut start) = (Vec::new(), region.start);
    let mut variable = Variable::default();
    // The column of the key of the credential that the lines so far belong to.
    let mut key_column = None;
    // Whether the line before ended in the name of a credential, whose value is then due.
    let mut awaits_value = false;
    for line in region.of(text).split_inclusive('\n') {
        let content = line.trim_ascii_start();
        if content.starts_with('-') {
            variable = Variable::default();
        }
        let (indent, end) = (line.len() - content.len(), start + line.len());
        let name = NAME.captures(line).and_then(|found| found.get(1));
        if key_column.is_some_and(|column| indent > column) {
            hidden.push(Span::new(start + indent, end));
        } else {
            key_column = hide_credential(line, start, &mut variable, &mut hidden);
            // The key `value` may itself be what is broken.
            let (key, value) = setting(line);
            if awaits_value
                && name.is_none()
                && key != "valueFrom"
                && credential::may_be_secret("password", value)
            {
                hidden
                    .push(Span::new(start + LINE_START.find(line).map_or(indent, |found| found.end()), end));
            }
        }
        if !content.trim_ascii_end().is_empty() {
            let ends_line =
                |name: &regex::Match| line[name.end()..].trim().trim_matches(['"', '\'']).is_empty();
            awaits_value =
                name.filter(ends_line).is_some_and(|name| credential::names_credential(name.as_str()));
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
            let early =
                variable.early_value.take().filter(|(value, _)| credential::may_be_secret(word, value));
            hidden.extend(early.map(|(_, span)| span));
        } else if key.as_str() == "value" && variable.name.is_empty() {
            variable.early_value = Some((word, span));
        }
        let name = if key.as_str() == "value" { variable.name } else { key.as_str() };
        // A template's action may hold the credential as its default.
        let has_default = word.starts_with("{{") && rest.contains("default");
        if credential::may_be_secret(name, if has_default { "default" } else { word }) {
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
