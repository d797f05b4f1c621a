//! The regular expressions of Go, as targets and images use them.

use std::sync::{Arc, LazyLock};

use regex::{Captures, Regex};

use crate::memo::Memo;

/// To compile one takes longer than to build a small root.
static COMPILED: LazyLock<Memo<String, Option<Arc<Regex>>>> = LazyLock::new(Memo::default);

/// An escape, a repetition, or a brace that is neither.
static BRACES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\[pPx]\{[^}]*\}|\\.|\{[0-9]+(?:,[0-9]*)?\}|\{").expect("the pattern is valid")
});

#[derive(Clone)]
pub enum Pattern {
    /// Its only special character is the dot, as with nearly all names.
    Name(String),
    Regex(Arc<Regex>),
}

/// `None` if it is not valid. It matches anywhere in a text.
pub fn compile(pattern: &str) -> Option<Arc<Regex>> {
    COMPILED.get(pattern.to_owned(), || {
        // Go takes the brace of `${NAME}` for a plain character.
        let escape = |found: &Captures| if &found[0] == "{" { r"\{" } else { &found[0] }.to_owned();
        Regex::new(&BRACES.replace_all(pattern, escape)).ok().map(Arc::new)
    })
}

pub fn is_plain(pattern: &str) -> bool {
    pattern.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./:@".contains(&byte))
}

/// Whether `text` is the [plain](is_plain) `pattern`.
pub fn is_name(pattern: &str, text: &str) -> bool {
    let mut characters = text.chars();
    pattern.chars().all(|wanted| characters.next().is_some_and(|own| own == wanted || wanted == '.'))
        && characters.next().is_none()
}

impl Pattern {
    /// It must match a whole text. An empty one matches any.
    pub fn new(pattern: &str) -> Option<Self> {
        if is_plain(pattern) {
            Some(Self::Name(pattern.to_owned()))
        } else {
            compile(&format!("^(?:{pattern})$")).map(Self::Regex)
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Name(name) if name.is_empty())
    }

    pub fn matches(&self, text: &str) -> bool {
        match self {
            Self::Name(name) => name.is_empty() || is_name(name, text),
            Self::Regex(regex) => regex.is_match(text),
        }
    }
}
