//! A file that should be YAML.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{TextError, line_at};
use crate::manifest::is_placeholder;
use crate::yaml;

/// What a template engine or a script may replace with one value.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\{\{.*?\}\}|\$\{.*?\}|\[\[ .*? \]\]|<< .*? >>|(?-u:%[\w().:]+%|@[\w.-]+@)")
        .expect("the pattern is valid")
});

/// What may add or remove whole lines: a branch, a helper, an indented block, or a placeholder on its own.
static STRUCTURE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?m-u)\{%|<%|\{#|\{\{-|-\}\}|\{\{\s*(?:[#/>]|(?:if|range|with|define|template|include|block)\b)",
        r"|\|\s*n?indent\b|^\s*(?:\{\{|\$[\w{(]|\[\[ |<< |%\w+%|@\w+@|__[A-Z]|<\w+>|[A-Z][A-Z_]+\s*$)",
    ))
    .expect("the pattern is valid")
});

/// The syntax error in `text`. `None` also for a template, unless it is broken whatever values are filled in.
pub fn text_error(text: &str) -> Option<TextError> {
    yaml::grammar_error(text)?;
    if STRUCTURE.is_match(text) || text.starts_with("ENC[") {
        return None;
    }
    let filled = VALUE.replace_all(text, |found: &Captures| "x".repeat(found[0].len()));
    let error = yaml::grammar_error(&filled).filter(|_| !filled.contains("{{"))?;
    let (start, line) = line_at(text, error.span.start);
    // A placeholder at the end of a line may open the block that follows it.
    let above = text[..start].lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let ends_in_one = above.trim_end().ends_with(['}', ')']) && is_placeholder(above);
    let is_in_doubt = ends_in_one || is_placeholder(line_at(&filled, start).1) || line.contains("...");
    (!is_in_doubt).then(|| TextError::new(error.message, error.span.start))
}

/// The error in a chart's values, which must also be a mapping. Helm may read only the first document.
pub fn text_error_in_values(text: &str) -> Option<TextError> {
    match yaml::parse(text).first()? {
        Ok(tree) if tree.root().is_map() || is_placeholder(text) => None,
        Ok(tree) => {
            Some(TextError::new("values must be a mapping, of `key: value` lines", tree.root().span().start))
        }
        Err(first) => text_error(text).filter(|text_error| text_error.offset <= Some(first.document.end)),
    }
}
