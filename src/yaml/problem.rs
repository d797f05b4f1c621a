//! What is wrong with a document, in words that help to correct it.

use super::{Span, SyntaxError};

pub struct Problem {
    message: String,
    span: Span,
}

impl Problem {
    pub fn new(message: impl Into<String>, span: Span) -> Self {
        Self { message: message.into(), span }
    }

    /// A problem with the one character of `text` at `offset`.
    pub fn at(message: impl Into<String>, text: &str, offset: usize) -> Self {
        let character = text[offset..].chars().next().filter(|c| !matches!(c, '\r' | '\n'));
        Self::new(message, Span::new(offset, offset + character.map_or(0, char::len_utf8)))
    }

    /// Rewords libyaml's error. `found` is where it gave up, `opened` where the construct began.
    pub fn from_parser(error: &libyaml_safer::Error, text: &str, found: usize, opened: usize) -> Self {
        if let Some(offset) = no_break_space_before(text, found) {
            return Self::at(
                "this is a no-break space, as pasted from a web page: type a plain one",
                text,
                offset,
            );
        }
        let (message, offset) = match error.problem() {
            "could not find expected ':'" => {
                ("expected `key: value`: a `: ` is missing, or the line is indented too little", opened)
            }
            "found unexpected end of stream" | "found unexpected document indicator" => {
                ("this quote is never closed", opened)
            }
            "mapping values are not allowed in this context" => {
                ("unexpected `:`: check the indentation, or quote a value that holds `: `", found)
            }
            "did not find expected key" => {
                ("expected a key: check the indentation, and any quotes just before", found)
            }
            "did not find expected '-' indicator" => {
                ("expected a list item (`- `): check the indentation", found)
            }
            "did not find expected ',' or ']'" if found > opened && is_blank_from(text, found) => {
                ("this `[` is never closed", opened)
            }
            "did not find expected ',' or '}'" if found > opened && is_blank_from(text, found) => {
                ("this `{` is never closed", opened)
            }
            "did not find expected <document start>" => {
                ("kubectl does not accept directives such as `%YAML`", found)
            }
            "found unknown escape character" => {
                ("unknown escape in double quotes: double the backslash, or use single quotes", found)
            }
            "found character that cannot start any token" if text[found..].starts_with('\t') => {
                ("a tab cannot indent YAML: use spaces", found)
            }
            "found character that cannot start any token" => {
                ("a value that starts with this character must be quoted", found)
            }
            other => {
                let context = error.context().unwrap_or_default();
                return Self::at(format!("{other} {context}").trim_end(), text, found);
            }
        };
        Self::at(message, text, offset)
    }

    pub fn in_document(self, document: Span) -> SyntaxError {
        SyntaxError { message: self.message, span: self.span, document }
    }
}

/// One that stands in the indentation or after a key, on the line of `offset` or the line before it.
fn no_break_space_before(text: &str, offset: usize) -> Option<usize> {
    const SPACE: char = '\u{a0}';
    let start = text[..offset].rmatch_indices('\n').nth(1).map_or(0, |(at, _)| at + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |at| offset + at);
    let is_syntax = |at: &usize| {
        let before = text[..*at].rsplit('\n').next().unwrap_or_default().trim_start_matches([' ', '-']);
        before.is_empty() || before.strip_suffix(':').is_some_and(|key| !key.contains([' ', '#']))
    };
    let lines = text[start..end].split_inclusive('\n');
    let starts = lines.scan(start, |next, line| Some((std::mem::replace(next, *next + line.len()), line)));
    starts.filter_map(|(start, line)| Some(start + line.find(SPACE)?)).find(is_syntax)
}

fn is_blank_from(text: &str, offset: usize) -> bool {
    text[offset..].trim_ascii_start().is_empty()
}
