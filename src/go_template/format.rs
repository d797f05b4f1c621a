//! Go's `fmt` package.

use std::fmt::{self, Display};

use super::value::{Value, fits};
use super::{Result, unknown};

/// The verb `%v`.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let space = |at| if at == 0 { "" } else { " " };
        match self {
            Self::Missing | Self::Nil => out.write_str("<nil>"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Int(number) | Self::Int64(number) => write!(out, "{number}"),
            Self::Float(number) => out.write_str(&float(*number, -4..6, 2)),
            Self::Text(text) => out.write_str(text),
            Self::List(list) => {
                out.write_str("[")?;
                list.items
                    .iter()
                    .enumerate()
                    .try_for_each(|(at, item)| write!(out, "{}{item}", space(at)))?;
                out.write_str("]")
            }
            Self::Map(map) => {
                out.write_str("map[")?;
                for (at, (key, value)) in map.entries().iter().enumerate() {
                    write!(out, "{}{key}:{value}", space(at))?;
                }
                out.write_str("]")
            }
        }
    }
}

/// The shortest form of a number. An exponent outside `plain` is written, with at least `width` digits.
pub fn float(number: f64, plain: std::ops::Range<i32>, width: usize) -> String {
    let scientific = format!("{number:e}");
    match scientific.split_once('e').and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        Some((digits, power)) if !plain.contains(&power) => {
            format!("{digits}e{power:+0size$}", size = width + 1)
        }
        _ => number.to_string(),
    }
}

/// The verb `%q`.
pub fn quote(text: &str) -> Result<String> {
    let mut out = String::from('"');
    for c in text.chars() {
        match "\"\\\x07\x08\x0c\n\r\t\x0b".find(c) {
            Some(at) => out.extend(['\\', char::from(b"\"\\abfnrtv"[at])]),
            None if c.is_ascii_control() => out.push_str(&format!("\\x{:02x}", u32::from(c))),
            None if c.is_ascii() || c.is_alphanumeric() => out.push(c),
            None => return unknown("quoting of a symbol outside ASCII"),
        }
    }
    Ok(out + "\"")
}

/// `fmt.Sprint`, which puts a space between two values if neither is a string.
pub fn print(values: &[Value]) -> String {
    let (mut out, mut after_text) = (String::new(), true);
    for value in values {
        let is_text = matches!(value, Value::Text(_));
        out.push_str(if after_text || is_text { "" } else { " " });
        out.push_str(&value.to_string());
        after_text = is_text;
    }
    out
}

pub fn printf(mut format: &str, values: &[Value]) -> Result<String> {
    let (mut out, mut values) = (String::new(), values.iter());
    while let Some((plain, rest)) = format.split_once('%') {
        out.push_str(plain);
        let mut after = rest.trim_start_matches(|c| "-.0123456789".contains(c)).chars();
        let options = &rest[..rest.len() - after.as_str().len()];
        match after.next() {
            Some('%') if options.is_empty() => out.push('%'),
            Some(verb @ ('v' | 's' | 'q' | 'd' | 'x' | 'f' | 't')) => {
                let missing = || Some(format!("%!{verb}(MISSING)"));
                let text = values.next().map_or_else(missing, |value| padded(verb, options, value));
                out.push_str(&text.map_or_else(|| unknown(format!("%{options}{verb} of this value")), Ok)?);
            }
            _ => return unknown("this format"),
        }
        fits(out.len())?;
        format = after.as_str();
    }
    let extra: Vec<_> = values.map(typed).collect();
    Ok(if extra.is_empty() { out + format } else { format!("{out}{format}%!(EXTRA {})", extra.join(", ")) })
}

fn typed(value: &Value) -> String {
    if value.is_nil() { value.to_string() } else { format!("{}={value}", value.go_type()) }
}

fn padded(verb: char, options: &str, value: &Value) -> Option<String> {
    let (flags, sizes) = options.split_at(options.len() - options.trim_start_matches(['-', '0']).len());
    let size = |text: &str| if text.is_empty() { Some(0) } else { text.parse::<u8>().ok().map(usize::from) };
    let (width, precision) = match sizes.split_once('.') {
        Some((width, precision)) => (size(width)?, Some(size(precision)?)),
        None => (size(sizes)?, None),
    };
    let text = match (verb, value) {
        ('f', Value::Float(number)) => format!("{number:.*}", precision.unwrap_or(6)),
        ('s' | 'v', Value::Text(text)) => text.chars().take(precision.unwrap_or(usize::MAX)).collect(),
        _ if precision.is_some() => return None,
        ('v', _) if options.is_empty() => value.to_string(),
        ('q', Value::Text(text)) => quote(text).ok()?,
        ('x', Value::Text(text)) => text.bytes().map(|byte| format!("{byte:02x}")).collect(),
        ('x', Value::Int(number @ 0..) | Value::Int64(number @ 0..)) => format!("{number:x}"),
        ('d' | 'v', Value::Int(_) | Value::Int64(_)) | ('t' | 'v', Value::Bool(_)) => value.to_string(),
        ('s' | 'd' | 'f' | 't', _) if options.is_empty() && !value.is_collection() => {
            format!("%!{verb}({})", typed(value))
        }
        _ => return None,
    };
    let gap = width.saturating_sub(text.chars().count());
    Some(if flags.contains('-') {
        text + &" ".repeat(gap)
    } else if flags.is_empty() {
        " ".repeat(gap) + &text
    } else {
        let (sign, digits) = text.split_at(usize::from(text.starts_with('-') && value.go_type() != "string"));
        format!("{sign}{}{digits}", "0".repeat(gap))
    })
}
