//! An object as the server stores it, beside the same with its secrets masked.

use std::sync::LazyLock;

use foldhash::HashSet;
use regex::{Captures, Regex};
use serde_json::Value;

use super::variables::uses_any;
use crate::deploy::Graph;
use crate::kube::defaults::{json, stored};
use crate::kube::kinds;
use crate::kube::resources::is_built_in;
use crate::manifest::{Field, Object, stand_in};
use crate::render::{masked_copy, without_hash};
use crate::secrets::{MASK, Secrets};

static HIDDEN: LazyLock<Value> = LazyLock::new(|| MASK.into());

pub struct Masker<'a> {
    secrets: &'a Secrets,
    /// The names of generated Secrets, which end in a hash of their values.
    hashed_names: HashSet<&'a str>,
}

pub struct View {
    real: Value,
    shown: Value,
}

/// The same part of both. Only `shown` may be printed.
#[derive(Clone, Copy)]
pub struct Part<'v> {
    pub real: &'v Value,
    pub shown: &'v Value,
}

impl<'a> Masker<'a> {
    pub fn new(secrets: &'a Secrets, graphs: [&'a Graph; 2]) -> Self {
        let all =
            graphs.into_iter().flat_map(|graph| &graph.bundles).flat_map(|it| it.of_kind(kinds::SECRET));
        Self {
            secrets,
            hashed_names: all.filter_map(Object::name).filter(|it| without_hash(it).is_some()).collect(),
        }
    }

    /// `text`, without the hash of a secret, such as that in the name of a generated Secret.
    pub fn without_hashes(&self, text: &str) -> String {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("[a-z0-9][a-z0-9.-]*[a-z0-9]").expect("the pattern is valid"));
        let text = self.secrets.without_derived(text);
        if self.hashed_names.is_empty() {
            return text;
        }
        let hide =
            |name: &Captures| match without_hash(&name[0]).filter(|_| self.hashed_names.contains(&name[0])) {
                Some(rest) => format!("{rest}-{MASK}"),
                None => name[0].to_owned(),
            };
        NAME.replace_all(&text, hide).into_owned()
    }

    /// Texts that use a `changed` variable are marked, so that they differ from the old version's.
    pub fn view(&self, object: &Object, changed: &[&str]) -> View {
        let mut real = with_null_values(object);
        mark_uses(&mut real, changed);
        View { real, shown: self.masked(object, with_null_values) }
    }

    /// Without defaults.
    pub fn as_written(&self, object: &Object) -> Value {
        self.masked(object, |it| json::of(it.root()))
    }

    fn masked(&self, object: &Object, read: fn(&Object) -> Value) -> Value {
        let mut value = masked_copy(object, self.secrets).as_ref().map_or_else(|| HIDDEN.clone(), read);
        for key in ["data", "stringData"].into_iter().filter(|_| object.is(kinds::SECRET)) {
            value
                .get_mut(key)
                .and_then(Value::as_object_mut)
                .into_iter()
                .flatten()
                .for_each(|(_, it)| *it = HIDDEN.clone());
        }
        self.hide_hashes("", &mut value);
        value
    }

    /// A checksum may be that of a Secret.
    fn hide_hashes(&self, key: &str, value: &mut Value) {
        match value {
            Value::String(text) if is_a_checksum(key, text) => *value = HIDDEN.clone(),
            Value::String(text) => *text = self.without_hashes(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.hide_hashes(key, item)),
            Value::Object(entries) => entries.iter_mut().for_each(|(key, it)| self.hide_hashes(key, it)),
            _ => {}
        }
    }
}

/// The object as the server stores it, except that a null among a chart's values stays: it deletes the
/// chart's default.
fn with_null_values(object: &Object) -> Value {
    fn restore(value: &mut Value, field: Field, is_in_values: bool) {
        let is_a_mapping = value.is_object();
        for (key, child) in field.entries().filter(|_| is_a_mapping) {
            match value.get_mut(key) {
                Some(own) => restore(own, child, is_in_values || matches!(key, "values" | "valuesObject")),
                None if is_in_values => value[key] = "<null>".into(),
                None => {}
            }
        }
        let items = value.as_array_mut().into_iter().flatten().zip(field.items());
        items.for_each(|(own, child)| restore(own, child, is_in_values));
    }
    let mut value = stored(object);
    if !is_built_in(object) {
        restore(&mut value, object.root(), false);
    }
    value
}

fn mark_uses(value: &mut Value, variables: &[&str]) {
    match value {
        Value::String(text) if uses_any(text, variables) => text.push('\0'),
        Value::Array(items) => items.iter_mut().for_each(|item| mark_uses(item, variables)),
        Value::Object(entries) => entries.values_mut().for_each(|child| mark_uses(child, variables)),
        _ => {}
    }
}

pub fn is_a_checksum(key: &str, value: &str) -> bool {
    const SHA_256_DIGITS: usize = 64;
    let (key, is_hex) = (key.to_lowercase(), value.bytes().all(|byte| byte.is_ascii_hexdigit()));
    // A label's value has at most 63 characters, so there a digest is one digit short.
    (is_hex && (SHA_256_DIGITS - 1..=SHA_256_DIGITS).contains(&value.len()))
        || (key.contains("checksum") && value.len() >= 8 && !value.contains(' '))
        || (key.contains("hash") && is_hex && value.len() >= 8)
}

impl View {
    pub fn root(&self) -> Part<'_> {
        Part { real: &self.real, shown: &self.shown }
    }
}

impl<'v> Part<'v> {
    pub fn get(self, key: &str) -> Self {
        Self::new(&self.real[key], self.shown.get(stand_in::shown(key).as_ref()))
    }

    pub fn items(self) -> Vec<Self> {
        let items = self.real.as_array().into_iter().flatten().enumerate();
        items.map(|(position, real)| Self::new(real, self.shown.get(position))).collect()
    }

    pub fn absent() -> Self {
        Self::new(&Value::Null, None)
    }

    /// Whether `key` is one of its keys that may be shown.
    pub fn shows_key(self, key: &str) -> bool {
        self.shown.get(stand_in::shown(key).as_ref()).is_some()
    }

    fn new(real: &'v Value, shown: Option<&'v Value>) -> Self {
        Self { real, shown: if real.is_null() { real } else { shown.unwrap_or(&HIDDEN) } }
    }
}
