//! Splits PromQL into tokens, and spells each in a way that `promql-parser` is sure to read.
//!
//! The library gives no positions, reads regular expressions as Rust does, and lacks some of the
//! newer syntax. So strings, numbers and ranges are judged here, and it sees plain stand-ins.

use std::sync::LazyLock;

use regex::Regex;

use crate::kube::embedded::TextError;
use crate::kube::re2;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"(?s)#[^\n\r]*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\[[^\[\]]*\]"#,
        r"|\.?[0-9](?:[eE][+-]|[0-9A-Za-z_.])*|[A-Za-z_:][0-9A-Za-z_:]*|[=!<>]=|[=!]~|[<>]/|\S",
    ))
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:0[xX][0-9a-fA-F_.pP]+|[0-9_]*\.?[0-9_]*(?:[eE][+-]?[0-9_]+)?)$"));
static DURATION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[0-9]+y)?(?:[0-9]+w)?(?:[0-9]+d)?(?:[0-9]+h)?(?:[0-9]+m)?(?:[0-9]+s)?(?:[0-9]+ms)?$")
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl Token<'_> {
    pub fn is_string(&self) -> bool {
        self.text.len() > 1 && self.text.starts_with(['"', '\'', '`'])
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|it: char| it.is_ascii_alphabetic() || matches!(it, '_' | ':'))
    }

    pub fn is_number(&self) -> bool {
        self.text.trim_start_matches('.').starts_with(|it: char| it.is_ascii_digit())
    }

    fn text_error(&self, problem: &str) -> TextError {
        TextError::new(problem, self.offset)
    }
}

/// The empty text counts too, as it leaves the default.
pub fn is_duration(text: &str) -> bool {
    DURATION.is_match(text)
}

/// A range such as `[5m]` is one token. Comments are left out.
pub fn split(text: &str) -> Vec<Token<'_>> {
    let all = TOKEN.find_iter(text).map(|found| Token { text: found.as_str(), offset: found.start() });
    all.filter(|token| !token.text.starts_with('#')).collect()
}

/// What the library is given for each token.
pub fn stand_ins(tokens: &[Token]) -> Result<Vec<String>, TextError> {
    let mut is_in_braces = false;
    let spell = |(at, token): (usize, &Token)| {
        let before = |steps| at.checked_sub(steps).map_or("", |at: usize| tokens[at].text);
        is_in_braces = token.text == "{" || is_in_braces && token.text != "}";
        Ok(match token.text {
            _ if token.is_string() => {
                check_string(token, matches!(before(1), "=~" | "!~"))?;
                format!("\"s{at}\"")
            }
            "\"" | "'" | "`" => return Err(token.text_error("this quote is never closed")),
            "=~" | "!~" | "!=" if is_in_braces => "=".to_owned(),
            // Newer operators, which trim a histogram.
            "</" | ">/" => "*".to_owned(),
            range if range.len() > 1 && range.starts_with('[') => stand_in_for_range(token)?.to_owned(),
            number if token.is_number() => {
                if !NUMBER.is_match(number) && !is_duration(number) {
                    return Err(token.text_error("bad number or duration syntax"));
                }
                let word = if matches!(before(1), "-" | "+") { before(2) } else { before(1) };
                if word.eq_ignore_ascii_case("offset") { "1m" } else { "1" }.to_owned()
            }
            _ if is_in_braces && token.is_word() && !token.text.contains(':') => "label".to_owned(),
            other => other.to_owned(),
        })
    };
    tokens.iter().enumerate().map(spell).collect()
}

fn stand_in_for_range(token: &Token) -> Result<&'static str, TextError> {
    let inside = &token.text[1..token.text.len() - 1];
    let (range, step) = inside.split_once(':').unwrap_or((inside, ""));
    // Newer versions calculate with durations.
    let is_calculated = inside.contains(['+', '-', '*', '/', '%', '^', '(', '#']);
    let is_valid = |part: &str| is_duration(part.trim()) || NUMBER.is_match(part.trim());
    if !is_calculated && (range.trim().is_empty() || !is_valid(range) || !is_valid(step)) {
        return Err(token.text_error("a range takes a duration, such as `[5m]` or `[1h30m]`"));
    }
    Ok(if inside.contains(':') { "[1m:]" } else { "[1m]" })
}

fn check_string(token: &Token, is_pattern: bool) -> Result<(), TextError> {
    let (quote, written) = (&token.text[..1], &token.text[1..token.text.len() - 1]);
    let (mut value, mut rest, mut is_known) = (String::new(), written.chars(), true);
    while let Some(character) = rest.next() {
        let escaped = (character == '\\' && quote != "`").then(|| rest.next()).flatten();
        match escaped {
            None => value.push(character),
            Some(same) if same == '\\' || quote.starts_with(same) => value.push(same),
            Some(coded) if "abfnrtvxuU01234567".contains(coded) => is_known = false,
            Some(_) => {
                return Err(token
                    .text_error("unknown escape sequence: double the backslash, or quote with backticks"));
            }
        }
    }
    match re2::certain_fault(&value).filter(|_| is_pattern && is_known) {
        Some(problem) => Err(token.text_error(problem)),
        None => Ok(()),
    }
}
