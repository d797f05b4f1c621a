//! YAML as `sigs.k8s.io/yaml` writes and reads it, which is by the rules of YAML 1.1.

use std::sync::LazyLock;

use regex::Regex;
use serde_yaml::Value as Yaml;

use super::super::format::quote;
use super::super::value::{ANY_MAP, Value, fits};
use super::patterns::{Pattern, matches};
use super::{Call, Function, Result, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("toYaml mustToYaml", "a", |c| {
        let mut out = String::new();
        write(c.any(0), 0, &mut out)?;
        let out = out.strip_suffix('\n').unwrap_or(&out);
        ok(if c.is_flux { format!("{out}\n") } else { out.into() })
    }),
    Function("fromYaml fromYamlArray", "s", from_yaml),
];

fn boolean(text: &str) -> Option<bool> {
    match text {
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => Some(true),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

/// Whether the text, unquoted, would be read as something other than a string. `None` if unsure.
fn looks_typed(text: &str) -> Option<bool> {
    static TYPED: Pattern =
        LazyLock::new(|| Regex::new(r"^(|~|null|Null|NULL|[-+]?[0-9]{1,18}(\.[0-9]*)?)$"));
    static UNSURE: Pattern = LazyLock::new(|| {
        Regex::new(concat!(
            r"^(?i)([-+]?(\.inf|\.nan|[0-9_]*\.?[0-9_]+\.?(e[-+]?[0-9_]+)?|0_*[xob][-+0-9a-f_]+",
            r"|[0-9_]+(:[0-9_.]+)+)|[0-9]{4}-[0-9]+-[0-9]+([t ].*)?|<<)$",
        ))
    });
    let is_typed = boolean(text).is_some() || matches(&TYPED, text);
    (is_typed || !matches(&UNSURE, text)).then_some(is_typed)
}

fn new_line(indent: usize, out: &mut String) {
    if !out.ends_with('\n') {
        out.push('\n');
    }
    out.push_str(&" ".repeat(indent));
}

/// Writes a value where the output stands. Its further lines start at `indent`.
fn write(value: &Value, indent: usize, out: &mut String) -> Result<()> {
    match value {
        Value::Missing | Value::Nil => out.push_str("null"),
        Value::List(list) if list.items.is_empty() => out.push_str(if list.is_nil { "null" } else { "[]" }),
        Value::Map(_) if !value.is_true() => out.push_str("{}"),
        Value::Float(number) if number.fract() == 0.0 && *number != 0.0 => {
            if number.abs() > 9e18 {
                return unknown("a large number");
            }
            out.push_str(&number.to_string());
        }
        Value::Text(text) => write_text(text, indent.max(2), out)?,
        Value::List(list) => {
            for (at, item) in list.items.iter().enumerate() {
                if at > 0 {
                    new_line(indent, out);
                }
                out.push_str("- ");
                write(item, indent + 2, out)?;
            }
        }
        Value::Map(map) => {
            let mut entries: Vec<_> = map.entries().clone().into_iter().collect();
            entries.sort_by_cached_key(|(key, _)| {
                key.bytes().map(|it| (it.is_ascii_alphabetic(), it)).collect::<Vec<_>>()
            });
            for (at, (key, value)) in entries.iter().enumerate() {
                let is_simple = key.len() <= 128 && key.bytes().all(|byte| byte.is_ascii_graphic());
                if !is_simple || at > 0 && !is_surely_before(&entries[at - 1].0, key) {
                    return unknown("these keys");
                }
                if at > 0 {
                    new_line(indent, out);
                }
                write_text(key, indent, out)?;
                out.push(':');
                let is_block = value.is_collection() && value.is_true();
                let inner = if is_block && matches!(value, Value::List(_)) { indent } else { indent + 2 };
                if is_block {
                    new_line(inner, out)
                } else {
                    out.push(' ')
                }
                write(value, inner, out)?;
            }
        }
        _ => out.push_str(&value.to_string()),
    }
    fits(out.len())
}

/// Go compares the digits in keys as numbers. This tells whether that leaves two sorted keys in order.
fn is_surely_before(a: &str, b: &str) -> bool {
    let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let digits = |key: &str| key.bytes().skip(shared).take_while(u8::is_ascii_digit).count();
    let by_letter = b.as_bytes().get(shared).is_some_and(u8::is_ascii_alphabetic);
    shared == a.len() || by_letter || digits(a) == digits(b)
}

fn write_text(text: &str, indent: usize, out: &mut String) -> Result<()> {
    static NOT_PLAIN: Pattern =
        LazyLock::new(|| Regex::new(r#"^([ #,\[\]{}&*!|>'"%@`]|[-?]( |$)|---|\.\.\.)|:( |$)| #| $"#));
    if text.chars().any(|c| c != '\n' && !(' '..='~').contains(&c) && !(c.is_alphabetic() && c < '\u{d7ff}'))
    {
        return unknown("special characters");
    }
    if text.contains('\n') {
        if text.starts_with([' ', '\n'])
            || text.ends_with(' ')
            || text.ends_with("\n\n")
            || text.contains(" \n")
        {
            return unknown("spaces around lines");
        }
        fits(text.lines().count().saturating_mul(indent))?;
        out.push_str(if text.ends_with('\n') { "|\n" } else { "|-\n" });
        for line in text.split_inclusive('\n') {
            out.extend([&" ".repeat(if line == "\n" { 0 } else { indent }), line]);
        }
        return Ok(());
    }
    let scalar = match looks_typed(text) {
        None => return unknown("text that is close to a number or a date"),
        Some(true) => quote(text)?,
        Some(false) if matches(&NOT_PLAIN, text) => format!("'{}'", text.replace('\'', "''")),
        Some(false) => text.into(),
    };
    // Past column 80, a line is folded at each single space inside the text.
    let mut column = out.chars().rev().take_while(|c| *c != '\n').count();
    let (chars, edge): (Vec<_>, _) = (scalar.chars().collect(), usize::from(scalar.starts_with('\'')));
    for (at, c) in chars.iter().enumerate() {
        let is_inside = at > edge && at + edge + 1 < chars.len();
        if *c == ' ' && column > 80 && is_inside && chars[at - 1] != ' ' && chars[at + 1] != ' ' {
            new_line(indent, out);
            fits(out.len())?;
            column = indent;
        } else {
            out.push(*c);
            column += 1;
        }
    }
    Ok(())
}

fn from_yaml(call: &Call) -> Result<Value> {
    let text = call.text(0);
    // The parser is quadratic in the depth of brackets, and aliases can multiply the size.
    call.budget.spend(text.matches(['[', '{']).count().saturating_mul(text.len()) / 16)?;
    if text.contains('&') && text.contains('*') || text.contains("!!") || text.contains("! ") {
        return unknown("aliases or tags");
    }
    match (serde_yaml::from_str(text), call.name) {
        (Ok(yaml @ Yaml::Mapping(_)), "fromYaml") | (Ok(yaml @ Yaml::Sequence(_)), "fromYamlArray") => {
            read(&yaml, call)
        }
        _ => unknown("this YAML"),
    }
}

fn read(yaml: &Yaml, call: &Call) -> Result<Value> {
    match yaml {
        Yaml::Null => Ok(Value::Nil),
        Yaml::Bool(value) => ok(*value),
        Yaml::Number(number) => {
            number.as_f64().filter(|it| it.is_finite()).map_or_else(|| unknown("infinity"), ok)
        }
        Yaml::String(text) if text.is_empty() || looks_typed(text) == Some(false) => ok(text.as_str()),
        Yaml::String(text) => {
            // The parser doesn't say whether a scalar was quoted, so look at each place that spells it.
            let source = call.text(0);
            call.budget.spend(source.len())?;
            let (mut quoted, mut plain) = (false, false);
            for (at, _) in source.match_indices(text.as_str()) {
                let (before, after) = (&source[..at], &source[at + text.len()..]);
                let is_quoted = ['"', '\''].iter().any(|it| before.ends_with(*it) && after.starts_with(*it));
                quoted |= is_quoted;
                plain |= !is_quoted
                    && !before.ends_with(char::is_alphanumeric)
                    && !after.starts_with(char::is_alphanumeric);
            }
            match (quoted, plain, boolean(text)) {
                (true, false, _) => ok(text.as_str()),
                (false, true, Some(value)) if !source.contains(['|', '>', '\\']) => ok(value),
                _ => unknown("a scalar that YAML 1.1 may read differently"),
            }
        }
        Yaml::Sequence(items) => {
            Ok(Value::list(items.iter().map(|it| read(it, call)).collect::<Result<Vec<_>>>()?))
        }
        Yaml::Mapping(entries) => {
            let entry = |(key, value)| match read(key, call)? {
                Value::Text(key) => Ok((key, read(value, call)?)),
                _ => unknown("a key that isn't a string"),
            };
            Ok(Value::map(ANY_MAP, entries.iter().map(entry).collect::<Result<Vec<_>>>()?))
        }
        Yaml::Tagged(_) => unknown("tags"),
    }
}
