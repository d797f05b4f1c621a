//! Reads one JSON object. serde_json has validated it, but cannot say where its values are.

use std::borrow::Cow;

use super::{
    Span, Tree, Value,
    builder::{Builder, Collection},
    problem::Problem,
};

pub fn read(text: &str, document: Span) -> Result<Option<Tree>, Problem> {
    let bytes = &text.as_bytes()[..document.end];
    let mut builder = Builder::new(document);
    let mut start = document.start;
    while let Some(&first) = bytes.get(start) {
        let span = Span::new(start, start + token_length(&bytes[start..]));
        match first {
            b'{' => builder.open(Collection::Map, span, None)?,
            b'[' => builder.open(Collection::Seq, span, None)?,
            b'}' | b']' => builder.close(Some(span.end))?,
            b'"' => builder.scalar(Value::Str(&unescape(&text[start + 1..span.end - 1])), span, None)?,
            b't' | b'f' => builder.scalar(Value::Bool(first == b't'), span, None)?,
            b'n' => builder.scalar(Value::Null, span, None)?,
            b'-' | b'0'..=b'9' => builder.scalar(number(span.of(text)), span, None)?,
            _ => {}
        }
        start = span.end;
    }
    Ok(builder.finish())
}

fn token_length(bytes: &[u8]) -> usize {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    if bytes[0] != b'"' {
        return bytes.iter().take_while(|byte| in_word(byte)).count().max(1);
    }
    let mut length = 1;
    while let Some(skipped) = memchr::memchr2(b'"', b'\\', &bytes[length..]) {
        length += skipped + 1;
        if bytes[length - 1] == b'"' {
            break;
        }
        length += 1;
    }
    length
}

fn number(text: &str) -> Value<'static> {
    text.parse().map_or_else(|_| Value::Float(text.parse().unwrap_or(f64::NAN)), Value::Int)
}

/// Unlike serde_json, Go reads half a surrogate pair as U+FFFD.
fn unescape(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return Cow::Borrowed(written);
    }
    let mut units = Vec::with_capacity(written.len());
    let mut rest = written;
    while let Some((before, escape)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let (unit, length) = match escape.as_bytes()[0] {
            b'u' => (u16::from_str_radix(&escape[1..5], 16).unwrap_or(0xfffd), 5),
            b'b' => (0x08, 1),
            b't' => (0x09, 1),
            b'n' => (0x0a, 1),
            b'f' => (0x0c, 1),
            b'r' => (0x0d, 1),
            itself => (itself.into(), 1),
        };
        units.push(unit);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    Cow::Owned(String::from_utf16_lossy(&units))
}
