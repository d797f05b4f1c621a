//! The regular expressions of Go, as targets and images use them.

use std::sync::{Arc, LazyLock};

use regex::{Captures, Regex};

use crate::memo::Memo;

/// Compiling a pattern takes longer than building a small root.
static COMPILED: LazyLock<Memo<String, Option<Arc<Regex>>>> = LazyLock::new(Memo::default);

/// Quoted text, a class, an escape, a repetition, or a brace that is none of those.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let (quoted, class) = (r"\\Q(.*?)(?:\\E|$)", r"\[(\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*)\]");
    Regex::new(&format!(r"{quoted}|{class}|\\[pPx]\{{[^}}]*\}}|\\.|\{{[0-9]+(?:,[0-9]*)?\}}|\{{"))
        .expect("the pattern is valid")
});

/// Within a class: a named or Perl class with any dash after it, an escape, or what only Rust gives a meaning.
static IN_CLASS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\[:\^?\w+:\]|\\[dDsSwW])(-?)|\\.|([\[&~])").expect("the pattern is valid")
});

#[derive(Clone)]
pub enum Pattern {
    /// A pattern whose only special character is the dot, as in nearly all names.
    Name(String),
    Regex(Arc<Regex>),
}

/// Compiles a pattern that matches anywhere in a text. `None` if it is not valid.
pub fn compile(pattern: &str) -> Option<Arc<Regex>> {
    COMPILED.get(pattern.to_owned(), || Regex::new(&TOKEN.replace_all(pattern, as_rust)).ok().map(Arc::new))
}

/// Escapes what Go takes for plain characters, such as the brace of `${NAME}` and the dash of `[\w-.]`.
fn as_rust(token: &Captures) -> String {
    let in_class = |found: &Captures| match (found.get(1), found.get(3)) {
        (Some(class), _) => format!("{}{}", class.as_str(), regex::escape(&found[2])),
        (_, Some(plain)) => regex::escape(plain.as_str()),
        _ => found[0].to_owned(),
    };
    match (token.get(1), token.get(2)) {
        (Some(quoted), _) => regex::escape(quoted.as_str()),
        (_, Some(class)) => format!("[{}]", IN_CLASS.replace_all(class.as_str(), in_class)),
        _ if &token[0] == "{" => r"\{".to_owned(),
        _ => token[0].to_owned(),
    }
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
    /// A pattern that must match a whole text. An empty pattern matches any.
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

#[cfg(test)]
mod tests {
    use super::Pattern;

    #[test]
    fn what_go_takes_for_plain_characters_is_plain() {
        for (pattern, matched, other) in [
            (r"[\w-.]+", "web-1.a", "web/1"),
            (r"[a-z[]+", "we[b", "web1"),
            (r"\Qw.b\E", "w.b", "web"),
            (r"[[:alpha:]]{3}", "web", "we1"),
            (r"[^a&&b]{NAME}", "c{NAME}", "&{NAME}"),
        ] {
            let pattern = Pattern::new(pattern).unwrap();
            assert!(pattern.matches(matched) && !pattern.matches(other), "{matched}");
        }
    }
}
