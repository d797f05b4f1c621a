//! The forms that Kubernetes' scalars take.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use regex::Regex;

use super::Fault;
use crate::manifest::{Field, without_variables};
use crate::text;

/// Go ignores stray bits in the last character.
const GO_BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::RequireCanonical),
);

static TIME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:\d\d)$")
        .expect("the pattern is valid")
});

/// A value that something fills in later may become anything.
pub fn is_unknown(field: Field) -> bool {
    field.raw().is_some() && field.text().is_none()
}

/// Whether `text` reads like `API_TOKEN`. Where no such value is valid, it is there to be replaced.
pub fn is_marker_word(text: &str) -> bool {
    text.contains('_') && text.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'-'))
}

pub fn invalid(demand: impl Into<String>) -> Fault {
    Fault::Invalid { demand: demand.into(), nearest: None }
}

pub fn check_base64(text: &str) -> Option<Fault> {
    let decodes = GO_BASE64.decode(text.replace(['\r', '\n'], "")).is_ok();
    let is_crossed_out = text.len() > 2 && text.bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x'));
    (!decodes && !is_marker_word(text) && !is_crossed_out).then(|| invalid("be base64"))
}

/// Whether no value of its variables could make base64 of `field`.
pub fn is_never_base64(field: Field) -> bool {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"+/=\r\n".contains(letter);
    field.raw().and_then(without_variables).is_some_and(|rest| rest.contains(is_foreign))
}

pub fn check_time(text: &str) -> Option<Fault> {
    (!TIME.is_match(text)).then(|| invalid("be a time such as 2030-01-31T12:00:00Z"))
}

/// Go's parser is looser than its own documentation: the digits may be missing.
pub fn check_quantity(text: &str) -> Option<Fault> {
    const SUFFIXES: [&str; 16] =
        ["", "n", "u", "m", "k", "M", "G", "T", "P", "E", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
    let unsigned = text.trim().strip_prefix(['+', '-']).unwrap_or(text.trim());
    let (number, suffix) =
        unsigned.split_at(unsigned.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(unsigned.len()));
    let is_exponent = suffix.strip_prefix(['e', 'E']).is_some_and(|exponent| exponent.parse::<i64>().is_ok());
    if !text.trim().is_empty()
        && number.matches('.').count() <= 1
        && (is_exponent || SUFFIXES.contains(&suffix))
    {
        return None;
    }
    let unit = suffix.trim().to_lowercase();
    let meant = SUFFIXES[10..]
        .iter()
        .find(|known| !unit.is_empty() && known.to_lowercase().starts_with(unit.trim_end_matches('b')));
    let nearest = meant.filter(|_| !number.is_empty() && unit != "b").map(|unit| format!("{number}{unit}"));
    Some(Fault::Invalid { demand: "be a quantity such as 500m, 2 or 512Mi".to_owned(), nearest })
}

pub fn not_among<'a>(value: &str, allowed: impl Iterator<Item = &'a str> + Clone) -> Fault {
    let choice = if allowed.clone().nth(1).is_some() { "one of " } else { "" };
    let demand = format!("be {choice}{}", allowed.clone().take(12).collect::<Vec<_>>().join(", "));
    let more = if allowed.clone().count() > 12 { ", …" } else { "" };
    Fault::Invalid { demand: demand + more, nearest: text::nearest(value, allowed).map(str::to_owned) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantity_with_a_wrong_unit_gets_the_right_one() {
        for (text, meant) in [
            ("1GB", Some("1Gi")),
            ("512mi", Some("512Mi")),
            ("2 Gi", Some("2Gi")),
            ("lots", None),
            ("", None),
        ] {
            let Some(Fault::Invalid { nearest, .. }) = check_quantity(text) else { panic!("{text}") };
            assert_eq!(nearest.as_deref(), meant);
        }
        for text in ["1", "-1.5Gi", ".5", "1e3", "1E", "Mi", " 1 "] {
            assert!(check_quantity(text).is_none(), "{text}");
        }
    }
}
