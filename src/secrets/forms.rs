//! The forms in which a secret value can turn up, and how well a text can be told from ordinary words.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{credential, unparsed};
use crate::yaml::Span;

/// Words that mix letters and digits, and that messages use for their own purposes.
const TERMS: [&str; 7] = ["base64", "sha256", "sha512", "oauth2", "float64", "v1beta", "v1alpha"];

/// Shorter values would match by chance once they are encoded.
const MIN_ENCODED_BYTES: usize = 6;

/// `value` as it is, decoded, encoded and as programs print a number. Each is one line.
pub fn of(value: &str) -> Vec<String> {
    let value = value.trim();
    let mut forms = lines_of(value);
    let unwrapped: String = value.split_ascii_whitespace().collect();
    let decoded = STANDARD.decode(&unwrapped).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    forms.extend(decoded.iter().flat_map(|text| lines_of(text.trim())));
    if value.len() >= MIN_ENCODED_BYTES && !value.contains('\n') {
        forms.push(STANDARD.encode(value));
    }
    if let Some(number) = value.parse::<u64>().ok().filter(|number| *number >= 1000) {
        let digits = number.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        // Helm reads every number as a float, and its schema errors group digits.
        let float = format!("{:e}", number as f64);
        let as_go_prints = float.split_once('e').map(|(digits, power)| format!("{digits}e+{power:0>2}"));
        forms.extend(as_go_prints.into_iter().chain([groups.join(",")]));
    }
    forms.retain(|form| !form.is_empty());
    forms
}

/// A value of several lines is a key or a file of settings. Most of a file's words are no secret,
/// and would blot out the same words in every message.
fn lines_of(value: &str) -> Vec<String> {
    if !value.contains('\n') {
        let password = credential::url_password(value).filter(|password| credential::is_literal(password));
        return [value].into_iter().chain(password).map(str::to_owned).collect();
    }
    let secret_part = |line| {
        let (name, value) = unparsed::setting(line);
        (looks_random(value) || is_encoded(value) || credential::may_be_secret(name, value)).then_some(value)
    };
    value.lines().filter_map(secret_part).map(str::to_owned).collect()
}

/// Like a line of a key, or a long token.
fn is_encoded(text: &str) -> bool {
    text.len() >= 20
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
        && text.bytes().any(|byte| byte.is_ascii_uppercase())
}

/// The runs of letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = Span> {
    let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Span::new(start, start + word.len())
    })
}

/// Whether it holds a word that no message would use by chance.
pub fn looks_random(text: &str) -> bool {
    words(text).map(|span| span.of(text)).any(|word| {
        word.len() >= 6
            && word.bytes().any(|byte| byte.is_ascii_digit())
            && !TERMS.iter().any(|term| word.starts_with(term) && word.len() <= term.len() + 1)
    })
}

/// Whether it holds a word that mixes letters and digits throughout, as `1024Mi` and `route53` don't.
pub fn looks_generated(text: &str) -> bool {
    words(text).map(|span| span.of(text).as_bytes()).any(|word| {
        let turns = word.windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit());
        word.len() >= 8 && (word.len() >= 12 || turns.count() >= 2) && word.iter().any(u8::is_ascii_digit)
    })
}

/// Like `db-password` or `tls.key`: what objects and their keys are called.
pub fn looks_like_a_name(text: &str) -> bool {
    let is_separator = |byte: u8| b"-._/".contains(&byte);
    let is_one_case = !text.bytes().any(|byte| byte.is_ascii_uppercase())
        || !text.bytes().any(|byte| byte.is_ascii_lowercase());
    is_one_case
        && text.bytes().any(is_separator)
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || is_separator(byte))
        && words(text).all(|word| word.end - word.start < 16)
}

/// Whether `span` of `text` is a plain word in the midst of a name or a path: `web-production`.
pub fn is_part_of_a_name(text: &str, span: Span) -> bool {
    let joins = |neighbours: &mut dyn Iterator<Item = char>| {
        matches!(neighbours.next(), Some('-' | '/' | '.'))
            && neighbours.next().is_some_and(char::is_alphanumeric)
    };
    span.of(text).chars().all(char::is_alphabetic)
        && (joins(&mut text[..span.start].chars().rev()) || joins(&mut text[span.end..].chars()))
}
