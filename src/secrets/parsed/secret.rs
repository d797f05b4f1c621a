//! Secrets, and the generators and patches that make them, however they are mistyped.

use foldhash::HashSet;

use super::{Search, get_nearly, is_nearly};
use crate::secrets::{forms, unparsed};
use crate::yaml::{Node, NodeId};

/// All else in a Secret is hidden, so that a misspelt `stringData` is too.
const PUBLIC_FIELDS: [&str; 5] = ["apiVersion", "kind", "metadata", "type", "immutable"];
pub const DATA_FIELDS: [&str; 2] = ["data", "stringData"];
const PUBLIC_METADATA: [&str; 11] = [
    "name",
    "generateName",
    "namespace",
    "labels",
    "annotations",
    "uid",
    "resourceVersion",
    "creationTimestamp",
    "ownerReferences",
    "managedFields",
    "finalizers",
];
const PUBLIC_GENERATOR_FIELDS: [&str; 11] = [
    "apiVersion",
    "kind",
    "metadata",
    "name",
    "namespace",
    "behavior",
    "type",
    "options",
    "files",
    "envs",
    "env",
];
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// What is left for a value when a line of base64 is read as `key=value`: plain, then encoded.
const PADDING: [&str; 7] = ["", "=", "\"", "=\"", "PQ==", "Ig==", "PSI="];

pub fn names_secret(kind: Option<Node>) -> bool {
    kind.and_then(Node::as_str).is_some_and(|kind| kind.eq_ignore_ascii_case("secret"))
}

/// Whether a kind is there, and is a name rather than a placeholder or a pattern.
fn is_readable(kind: Option<Node>) -> bool {
    kind.and_then(Node::as_str)
        .is_some_and(|kind| !kind.is_empty() && kind.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn has_data(object: Node) -> bool {
    DATA_FIELDS.iter().any(|field| object.get(field).is_some())
}

/// The keys of a Secret's `data` that are really part of a value. Each line of a private key in an
/// env file becomes a key with no value, and so does a setting that was written with a colon.
pub fn stray_keys(data: Node) -> HashSet<NodeId> {
    let is_blank =
        |value: Node| value.is_null() || value.as_str().is_some_and(|text| PADDING.contains(&text));
    let is_valid = |key: &str| key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
    let entries = || data.entries().filter_map(|(key, value)| Some((key.id(), key.as_str()?, value)));
    let has_stray_line = entries().any(|(_, key, value)| is_blank(value) && !is_valid(key));
    let is_stray = |key: &str, value| {
        let is_opaque = || has_stray_line || forms::looks_random(key);
        key.contains(':')
            || (is_blank(value) && (!is_valid(key) || (is_opaque() && !forms::looks_like_a_name(key))))
    };
    entries().filter(|(_, key, value)| is_stray(key, *value)).map(|(id, ..)| id).collect()
}

impl Search<'_> {
    pub(super) fn secrets_of_mapping(&mut self, node: Node) {
        // Nearly every mapping has none of the keys that are asked for below.
        let is_telling = |key: &str| {
            matches!(key, "kind" | "stringData" | "items" | "objects" | "patch" | "op")
                || is_nearly(key, "secretGenerator")
        };
        if !node.entries().any(|(key, _)| key.as_str().is_some_and(is_telling)) {
            return;
        }
        // A reference to a Secret has its kind too, but a name in place of metadata.
        let is_reference = node.get("name").is_some() && node.get("metadata").is_none() && !has_data(node);
        let is_misspelt = || {
            has_data(node)
                && node.get("kind").and_then(Node::as_str).is_some_and(|kind| is_nearly(kind, "Secret"))
        };
        let has_string_data = || node.get("metadata").is_some() && node.get("stringData").is_some();
        if (names_secret(node.get("kind")) && !is_reference) || is_misspelt() || has_string_data() {
            self.secret(node);
        }
        for item in ["items", "objects"].into_iter().filter_map(|key| node.get(key)).flat_map(Node::items) {
            self.kindless_object(item);
        }
        self.generators(node);
        self.inline_patch(node);
        self.patch_operation(node);
    }

    pub(super) fn kindless_object(&mut self, object: Node) {
        if !is_readable(object.get("kind")) && has_data(object) {
            self.secret(object);
        }
    }

    fn secret(&mut self, secret: Node) {
        self.found_secret = true;
        for (key, value) in secret.entries() {
            if let Some(data) =
                Some(value).filter(|_| key.as_str().is_some_and(|key| DATA_FIELDS.contains(&key)))
            {
                data.entries().for_each(|(_, value)| self.hide_value(value));
            }
            if !key.as_str().is_some_and(|key| PUBLIC_FIELDS.contains(&key)) {
                self.hide_entry(key, value);
            }
        }
        if let Some(metadata) = secret.get("metadata") {
            let last_applied = metadata.get("annotations").and_then(|all| all.get(LAST_APPLIED));
            // A line that is indented wrongly lands here.
            let is_stray = |(key, _): &(Node, Node)| {
                !key.as_str().is_some_and(|key| PUBLIC_METADATA.iter().any(|public| is_nearly(key, public)))
            };
            let strays = metadata.entries().filter(is_stray).map(|(_, value)| value);
            strays.chain(last_applied).for_each(|value| self.hide(value));
        }
        for data in DATA_FIELDS.iter().filter_map(|field| secret.get(field)) {
            let strays = stray_keys(data);
            data.entries().filter(|(key, _)| strays.contains(&key.id())).for_each(|(key, _)| self.hide(key));
        }
        self.hide_comments(secret.definition().span());
    }

    fn generators(&mut self, map: Node) {
        let list = get_nearly(map, "secretGenerator");
        let is_plugin = map.get("kind").and_then(Node::as_str) == Some("SecretGenerator");
        let listed = list.into_iter().flat_map(|list| list.items().chain([list]));
        for generator in listed.chain(is_plugin.then_some(map)).filter(|generator| !generator.is_seq()) {
            let is_private = |(key, _): &(Node, Node)| {
                !key.as_str().is_some_and(|key| PUBLIC_GENERATOR_FIELDS.iter().any(|it| is_nearly(key, it)))
            };
            for (_, literals) in generator.entries().filter(is_private) {
                self.hide_literals(literals);
                self.hide_comments(generator.span());
            }
            // A literal that is indented too little.
            if generator.as_str().is_some() {
                self.hide_pair(generator);
            }
        }
        if let Some(literals) = list.and_then(|_| map.get("literals")) {
            self.hide_literals(literals);
        }
    }

    fn hide_literals(&mut self, literals: Node) {
        literals
            .items()
            .chain([literals])
            .filter(|it| it.as_str().is_some())
            .for_each(|it| self.hide_pair(it));
        self.hide(literals);
    }

    fn inline_patch(&mut self, map: Node) {
        let Some(patch) = map.get("patch") else {
            return;
        };
        let kind = map.get("target").and_then(|target| target.get("kind"));
        if names_secret(kind) || (!is_readable(kind) && patch.as_str().is_some_and(unparsed::may_be_secret)) {
            self.hide(patch);
        }
    }

    /// A file of JSON patch operations doesn't say what kind it patches.
    fn patch_operation(&mut self, map: Node) {
        let field = map.get("op").and_then(|_| map.get("path")?.as_str()?.split('/').nth(1));
        if let Some(value) =
            map.get("value").filter(|_| field.is_some_and(|field| DATA_FIELDS.contains(&field)))
        {
            self.hide(value);
        }
    }
}
