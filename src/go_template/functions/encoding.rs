//! Sprig's digests, base 32, base 64 and JSON.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::Digest;

use super::super::format::float;
use super::super::value::{Value, fits};
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("sha1sum", "s", |c| hex(&sha1::Sha1::digest(c.text(0)))),
    Function("sha256sum", "s", |c| hex(&sha2::Sha256::digest(c.text(0)))),
    Function("sha512sum", "s", |c| hex(&sha2::Sha512::digest(c.text(0)))),
    Function("adler32sum", "s", |c| ok(adler2::adler32_slice(c.text(0).as_bytes()).to_string())),
    Function("b64enc", "s", |c| ok(STANDARD.encode(c.text(0)))),
    Function("b64dec", "s", |c| decoded(STANDARD.decode(c.text(0).replace(['\r', '\n'], "")).ok())),
    Function("b32enc", "s", |c| ok(to_base32(c.text(0).as_bytes()))),
    Function("b32dec", "s", |c| decoded(from_base32(c.text(0)))),
    Function("toJson mustToJson toRawJson mustToRawJson toPrettyJson mustToPrettyJson", "a", to_json),
    Function("fromJson mustFromJson", "s", from_json),
];

const BASE32: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

fn hex(bytes: &[u8]) -> Result<Value> {
    ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

fn decoded(bytes: Option<Vec<u8>>) -> Result<Value> {
    bytes
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .map_or_else(|| unknown("input that isn't encoded text"), ok)
}

fn to_base32(bytes: &[u8]) -> String {
    let group = |chunk: &[u8]| {
        let bits = chunk.iter().fold(0, |bits, byte| bits << 8 | u64::from(*byte)) << (8 * (5 - chunk.len()));
        let digit = |at| char::from(BASE32.as_bytes()[(bits >> (35 - 5 * at) & 31) as usize]);
        format!("{:=<8}", (0..(chunk.len() * 8).div_ceil(5)).map(digit).collect::<String>())
    };
    bytes.chunks(5).map(group).collect()
}

fn from_base32(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
    for digit in text.trim_end_matches('=').chars() {
        (bits, count) = (bits << 5 | BASE32.find(digit)?, count + 5);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    (to_base32(&bytes) == text).then_some(bytes)
}

fn from_json(call: &Call) -> Result<Value> {
    let text = call.text(0);
    match serde_json::from_str(text) {
        Ok(json) => Ok(Value::from_json(&json, &[], false)),
        // Go accepts deeper nesting and half surrogates.
        Err(error)
            if text.contains("\\u")
                || ["recursion", "range"].iter().any(|it| error.to_string().contains(it)) =>
        {
            unknown("this JSON")
        }
        Err(_) if call.name == "fromJson" => Ok(Value::Nil),
        Err(error) => broken(error.to_string()),
    }
}

fn to_json(call: &Call) -> Result<Value> {
    let mut out = String::new();
    write_json(call.any(0), call.name.contains("Pretty").then_some("\n"), &mut out)?;
    let html = if call.name.contains("Raw") { "" } else { "<>&" };
    let escaped = html.chars().chain(['\u{2028}', '\u{2029}']);
    ok(escaped.fold(out, |out, c| out.replace(c, &format!("\\u{:04x}", u32::from(c)))))
}

/// `newline` starts a line at this value's depth, if the output is indented.
fn write_json(value: &Value, newline: Option<&str>, out: &mut String) -> Result<()> {
    let quote = |text: &str| serde_json::Value::from(text).to_string();
    let (brackets, members): (_, Vec<_>) = match value {
        Value::List(list) if !list.is_nil => {
            (['[', ']'], list.items.iter().map(|it| (None, it.clone())).collect())
        }
        Value::Map(map) => {
            (['{', '}'], map.entries().iter().map(|(key, it)| (Some(quote(key)), it.clone())).collect())
        }
        _ => {
            out.push_str(&match value {
                Value::Missing | Value::Nil | Value::List(_) => "null".into(),
                Value::Text(text) => quote(text),
                Value::Float(number) => float(*number, -6..21, 1),
                _ => value.to_string(),
            });
            return fits(out.len());
        }
    };
    let inner = newline.map(|newline| format!("{newline}  "));
    out.push(brackets[0]);
    for (at, (key, member)) in members.iter().enumerate() {
        out.extend([if at == 0 { "" } else { "," }, inner.as_deref().unwrap_or_default()]);
        if let Some(key) = key {
            out.extend([key.as_str(), if newline.is_some() { ": " } else { ":" }]);
        }
        write_json(member, inner.as_deref(), out)?;
    }
    out.extend(newline.filter(|_| !members.is_empty()));
    out.push(brackets[1]);
    fits(out.len())
}
