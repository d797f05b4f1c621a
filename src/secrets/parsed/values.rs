//! The settings from which a chart or an operator makes a Secret, such as `secret.data`.

use super::Search;
use crate::secrets::credential::{self, ends_with_any};
use crate::yaml::{self, Node, Span, Value};

/// Words by which a key names a Secret that is made elsewhere, or the operator that makes it.
const ELSEWHERE: [&str; 6] = ["existing", "external", "sealed", "pull", "ref", "from"];
/// How the key of a Secret's contents ends.
const CONTENTS: [&str; 9] =
    ["data", "env", "envs", "vars", "variables", "values", "files", "config", "extra"];
/// How the keys end that describe a Secret, where they stand beside its contents.
const SETTINGS: [&str; 9] =
    ["name", "namespace", "key", "path", "type", "kind", "mode", "provider", "version"];
/// Enough for `secrets.NAME.data.KEY.value`.
const MAX_DEPTH: usize = 3;
/// A string with more secrets is hidden whole, as each takes a search of its own.
const MAX_VALUES: usize = 256;

impl Search<'_> {
    pub(super) fn secret_settings(&mut self, map: Node) {
        for (key, value) in map.entries().filter(|(_, value)| value.is_map() || value.is_seq()) {
            let key = key.as_str().unwrap_or_default();
            if (key == "stringData" || describes_a_secret(key)) && !is_a_schema(value) {
                self.contents(&key.to_ascii_lowercase(), value, MAX_DEPTH);
            }
        }
    }

    /// The same in a string that holds a chart's values, as Argo CD's `helm.values` does.
    pub(super) fn secret_settings_in_string(&mut self, node: Node, string: &str) {
        if !string.contains('\n') || !(mentions_secret(string) || string.contains("stringData")) {
            return;
        }
        let written = node.definition().span();
        for tree in yaml::parse(string).into_iter().flatten() {
            let mut inner = Search::new(string, false);
            inner.visit(tree.root());
            // Only the spelling of a value shows where it lies in the outer text.
            let mut is_all_found = inner.hidden.values.len() <= MAX_VALUES;
            for (span, value) in inner.hidden.values.iter().take(MAX_VALUES) {
                // A value may be repeated elsewhere without its quotes.
                self.hide_lines(value, written);
                is_all_found &= self.hide_lines(span.of(string), written);
            }
            if !is_all_found {
                self.hide(node);
            }
        }
    }

    /// Hides the lines of `secret` wherever they are `within`. Returns whether each was there.
    fn hide_lines(&mut self, secret: &str, within: Span) -> bool {
        let mut is_all_found = true;
        for line in secret.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let starts = within.of(self.text).match_indices(line).map(|(at, _)| within.start + at);
            let known = self.hidden.spans.len();
            self.hidden.spans.extend(starts.map(|start| Span::new(start, start + line.len())));
            is_all_found &= self.hidden.spans.len() > known;
        }
        is_all_found
    }

    /// `settings` is the value of `key`, which is in lower case.
    fn contents(&mut self, key: &str, settings: Node, depth: usize) {
        let is_contents = ends_with_any(key, &CONTENTS);
        for item in settings.items().filter(|item| item.is_map()) {
            match item.get("value") {
                Some(value) if is_written_out(value) => self.hide(value),
                _ => self.contents("", item, depth),
            }
        }
        for (name, value) in settings.entries() {
            let name = name.as_str().unwrap_or_default();
            let lower = name.to_ascii_lowercase();
            let is_variable = name.bytes().all(|it| matches!(it, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
            let is_listed_secret = key.ends_with("secrets") && !SETTINGS.iter().any(|it| lower.ends_with(it));
            let value = value.get("value").unwrap_or(value);
            if (is_contents || is_variable || is_listed_secret) && is_written_out(value) {
                self.hide(value);
            } else if depth > 0 && !matches!(name, "metadata" | "labels" | "annotations") {
                self.contents(&lower, value, depth - 1);
            }
        }
    }
}

/// A CRD describes fields of these very names. Its keywords hold no secret, but a setting beside `type` may.
fn is_a_schema(value: Node) -> bool {
    const KEYWORDS: &str = "type description title properties additionalProperties items required nullable format \
        pattern enum default oneOf anyOf minLength maxLength minItems maxItems minProperties maxProperties";
    let is_keyword = |key: &str| KEYWORDS.split(' ').any(|it| it == key) || key.starts_with("x-kubernetes-");
    matches!(value.get("type").and_then(Node::as_str), Some("object" | "array" | "string"))
        && value.entries().all(|(key, _)| key.as_str().is_some_and(is_keyword))
}

fn is_written_out(value: Node) -> bool {
    match value.value() {
        Value::Str(text) => credential::is_filled_in(text),
        other => matches!(other, Value::Int(_) | Value::Float(_)),
    }
}

fn mentions_secret(text: &str) -> bool {
    text.contains("ecret") || text.contains("SECRET")
}

/// Such as `secret`, `extraSecrets` or `secretEnv`, but not `secretStore`.
fn describes_a_secret(key: &str) -> bool {
    (ends_with_any(key, &["secret", "secrets"]) || ends_with_any(key, &CONTENTS))
        && mentions_secret(key)
        && !ELSEWHERE.iter().any(|word| key.to_ascii_lowercase().contains(word))
}
