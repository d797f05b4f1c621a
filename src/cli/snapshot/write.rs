//! Sorted YAML that reads back unchanged under YAML 1.1, where `on` and `0644` aren't text.
//! serde_yaml writes YAML 1.2, and leaves some of those unquoted.

use anyhow::Result;
use serde_json::{Map, Value};

use crate::kube::SnapshotHeader;

const NOTICE: &str = "# Written by `kubehazard snapshot`, for `kubehazard check --facts`.\n";
const LEADING_KEYS: &[&str] = &["apiVersion", "kind", "metadata", "name", "namespace", "serverVersion"];
const KEYWORDS: &[&str] = &["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// YAML looks no further than 1024 characters for the colon after a key.
const MAX_SIMPLE_KEY: usize = 1000;

pub fn snapshot(header: &SnapshotHeader, objects: Vec<Value>) -> Result<String> {
    let mut snapshot = serde_json::to_value(header)?;
    snapshot["apiVersion"] = SnapshotHeader::API_VERSION.into();
    snapshot["kind"] = SnapshotHeader::KIND.name.into();
    let objects = serde_json::json!({SnapshotHeader::OBJECTS: objects});
    Ok(format!("{NOTICE}{}{}", document(&snapshot), document(&objects)))
}

fn document(value: &Value) -> String {
    let mut out = String::new();
    write(value, 0, &mut out);
    out
}

/// Continues the current line, and indents any further ones by `depth`.
fn write(value: &Value, depth: usize, out: &mut String) {
    let indent = "  ".repeat(depth);
    let lead = |index| if index == 0 { "" } else { indent.as_str() };
    match value {
        Value::Object(entries) if is_block(value) => {
            for (index, (key, value)) in sorted(entries).into_iter().enumerate() {
                out.push_str(lead(index));
                let key = scalar(key);
                out.push_str(&if key.len() > MAX_SIMPLE_KEY { format!("? {key}\n{indent}") } else { key });
                out.push_str(&if is_block(value) { format!(":\n{indent}  ") } else { ": ".to_owned() });
                write(value, depth + 1, out);
            }
        }
        Value::Array(items) if is_block(value) => {
            for (index, item) in items.iter().enumerate() {
                out.extend([lead(index), "- "]);
                write(item, depth + 1, out);
            }
        }
        Value::String(text) => out.extend([&scalar(text), "\n"]),
        _ => out.extend([&value.to_string(), "\n"]),
    }
}

fn is_block(value: &Value) -> bool {
    value.as_object().is_some_and(|entries| !entries.is_empty())
        || value.as_array().is_some_and(|items| !items.is_empty())
}

fn sorted(entries: &Map<String, Value>) -> Vec<(&String, &Value)> {
    let rank = |key: &str| LEADING_KEYS.iter().position(|leading| *leading == key).unwrap_or(usize::MAX);
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_key(|(key, _)| (rank(key), *key));
    entries
}

fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._/-=".contains(c))
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
    if is_plain {
        return text.to_owned();
    }
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        ' '..='~' => c.to_string(),
        '\0'..='\u{ffff}' => format!("\\u{:04x}", u32::from(c)),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn our_own_reader_gets_the_same_values_back() {
        let long = "k".repeat(2000);
        let words = "on y N Off null ~ 0644 1e3 0x1f 1_000 .5 .inf 1:30 2026-01-02 << = - --- * &a !b #c a=b";
        let others =
            ["", " a ", "a: b", "a #b", "a\n---\nb\n", "\"'\\", "\t\r\0\u{7f}", "é\u{85}\u{2028}🚀", &long];
        let texts = words.split(' ').chain(others);
        let value = json!({
            "texts": texts.map(|text| (text.to_owned(), json!([text]))).collect::<Map<_, _>>(),
            "others": [true, null, -3, 0.5, 1e300, {}, [], [[1, 2], [{"a": {"b": 1}, "c": 2}]]],
        });
        let trees = crate::yaml::parse(&document(&value));
        assert_eq!(trees.len(), 1);
        assert_eq!(trees[0].as_ref().unwrap().root().deserialize::<Value>(), Some(value));
    }
}
