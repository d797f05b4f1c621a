//! Gives scalars their types, by the YAML 1.1 rules of kubectl's parser (go-yaml v2).

use std::borrow::Cow;

use base64::{Engine, engine::general_purpose::STANDARD};

use super::Value;

/// The type of an unquoted scalar without a tag.
#[inline]
pub fn untagged(text: &str) -> Value<'_> {
    // No word with a meaning is longer than `false`, or starts as the commonest keys do, `name` and `type`.
    let is_other_word = match text.as_bytes() {
        [first, _, _, _, _, _, ..] => first.is_ascii_alphabetic(),
        [b'n', b'a', ..] | [b't', b'y', ..] => true,
        _ => false,
    };
    if is_other_word { Value::Str(text) } else { word_or_number(text) }
}

fn word_or_number(text: &str) -> Value<'_> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            Value::Bool(true)
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            Value::Bool(false)
        }
        ".nan" | ".NaN" | ".NAN" => Value::Float(f64::NAN),
        ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => Value::Float(f64::INFINITY),
        "-.inf" | "-.Inf" | "-.INF" => Value::Float(f64::NEG_INFINITY),
        _ => number(text).unwrap_or(Value::Str(text)),
    }
}

/// The value of a scalar under a standard tag such as `int`, or `None` if it isn't one of those.
pub fn tagged<'a>(tag: &str, text: &'a str) -> Option<Value<'a>> {
    match (tag, untagged(text)) {
        ("null", value @ Value::Null)
        | ("bool", value @ Value::Bool(_))
        | ("int", value @ Value::Int(_))
        | ("float", value @ Value::Float(_)) => Some(value),
        ("float", Value::Int(value)) => Some(Value::Float(value as f64)),
        ("null" | "bool" | "int" | "float", _) => None,
        _ => Some(Value::Str(text)),
    }
}

/// The text that a `!!binary` scalar encodes.
pub fn binary(text: &str) -> Option<String> {
    let bytes = STANDARD.decode(text.replace(['\r', '\n'], "")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// A float as kubectl prints it in a key: Go's `%g` at 32 bits.
pub fn float_key(value: f64) -> String {
    let value = value as f32;
    let scientific = format!("{value:e}");
    match scientific.split_once('e').map(|(digits, exponent)| (digits, exponent.parse::<i32>())) {
        Some((digits, Ok(exponent))) if !(-4..6).contains(&exponent) => {
            format!("{digits}e{exponent:+03}")
        }
        Some(_) => value.to_string(),
        None if value.is_nan() => ".nan".to_owned(),
        None => scientific.replace("inf", ".inf"),
    }
}

fn number(text: &str) -> Option<Value<'static>> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '.'))
        || text.starts_with("._")
    {
        return None;
    }
    let text = if text.contains('_') { Cow::Owned(text.replace('_', "")) } else { Cow::Borrowed(text) };
    if let Some(integer) = integer(&text) {
        return Some(integer);
    }
    text.parse().ok().filter(|float: &f64| float.is_finite()).map(Value::Float)
}

fn integer(text: &str) -> Option<Value<'static>> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let magnitude = i128::from(u64::from_str_radix(digits, radix).ok()?);
    let value = if text.starts_with('-') { -magnitude } else { magnitude };
    Some(i64::try_from(value).map_or(Value::Float(value as f64), Value::Int))
}
