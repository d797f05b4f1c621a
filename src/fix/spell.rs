//! Values as text, in the style of the place that they go to.

use serde_json::{Map, Value};

use crate::yaml;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Yaml,
    Json,
}

fn is_plain(text: &str) -> bool {
    let is_harmless = |letter: char| letter.is_ascii_alphanumeric() || "./_-".contains(letter);
    text.chars().all(is_harmless) && !text.starts_with('-') && yaml::reads_as_text(text)
}

impl Syntax {
    pub fn of(text: &str) -> Self {
        if text.trim_start().starts_with('{') { Self::Json } else { Self::Yaml }
    }

    /// Spells `text` with the same quotes as `old`, the spelling that it replaces.
    pub fn string(self, text: &str, old: &str) -> String {
        match old.chars().next() {
            Some('\'') if !text.contains(char::is_control) => format!("'{}'", text.replace('\'', "''")),
            quote if quote != Some('"') && self == Self::Yaml && is_plain(text) => text.to_owned(),
            _ => Value::from(text).to_string(),
        }
    }

    /// On one line.
    pub fn value(self, value: &Value) -> String {
        match value {
            Value::String(text) => self.string(text, ""),
            Value::Array(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(|it| self.value(it))).join(", "))
            }
            Value::Object(map) => format!("{{{}}}", self.entries(map).join(", ")),
            other => other.to_string(),
        }
    }

    pub fn entries(self, map: &Map<String, Value>) -> Vec<String> {
        map.iter().map(|(key, value)| format!("{}: {}", self.string(key, ""), self.value(value))).collect()
    }
}

/// The lines of a block mapping, whose nested mappings are indented by `step`.
pub fn block(map: &Map<String, Value>, step: usize) -> Vec<String> {
    let entry = |(key, value): (&String, &Value)| {
        let key = Syntax::Yaml.string(key, "");
        match value.as_object().filter(|inner| !inner.is_empty()) {
            Some(inner) => {
                let nested = block(inner, step).into_iter().map(|line| format!("{:step$}{line}", ""));
                [format!("{key}:")].into_iter().chain(nested).collect()
            }
            None => vec![format!("{key}: {}", Syntax::Yaml.value(value))],
        }
    };
    map.iter().flat_map(entry).collect()
}
