//! The keys and values of ConfigMaps and Secrets.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::kinds;
use crate::dictionary::Dictionary;
use crate::manifest::{Answer, Field, Kind, Object, is_placeholder};

const MAPS: [&str; 3] = ["data", "stringData", "binaryData"];

/// Parts of the labels and annotations that ask a controller to add keys.
const FILL_REQUESTS: [&str; 7] = [
    "fluxcd.controlplane.io/copyFrom",
    "inject",
    "replicate-from",
    "/reflects",
    "secret-generator",
    "sealedsecrets.bitnami.com/",
    "avp.kubernetes.io/",
];

/// Parts of the labels by which a program finds ConfigMaps and Secrets, with no name given.
const DISCOVERY_LABELS: [&str; 5] =
    ["grafana", "argocd.argoproj.io/secret-type", "gatus", "loki_rule", "/backup"];

pub fn is_config_map_or_secret(kind: Kind) -> bool {
    [kinds::CONFIG_MAP, kinds::SECRET].contains(&kind)
}

/// Whether `object`, or the Secret that it makes, has a label by which some program collects such objects.
pub fn is_found_by_label(object: &Object) -> bool {
    let paths = ["metadata.labels", "spec.template.metadata.labels", "spec.target.template.metadata.labels"];
    let mut labels = paths.into_iter().flat_map(|path| object.at(path).entries());
    labels.any(|(key, _)| DISCOVERY_LABELS.iter().any(|part| key.contains(part)))
}

pub fn keys(object: &Object) -> impl Iterator<Item = &str> {
    MAPS.into_iter().flat_map(|map| object.at(map).entries()).map(|(key, _)| key)
}

/// The map that holds the object's keys, for a finding to point at.
pub fn holder(object: &Object) -> Field<'_> {
    MAPS.into_iter().map(|map| object.at(map)).find(|map| map.is_set()).unwrap_or(object.root())
}

/// Whether `object` may get more keys than are written. One without any is taken to be filled
/// in by something.
pub fn is_filled_in_later(object: &Object) -> bool {
    let mut marks = object.at("metadata.annotations").entries().chain(object.at("metadata.labels").entries());
    object.is_fragment()
        || keys(object).next().is_none()
        || MAPS.iter().any(|map| object.at(map).is_empty() == Answer::Unknown)
        || object.at("type").raw() == Some("kubernetes.io/service-account-token")
        || marks.any(|(key, _)| asks_for_keys(key))
}

/// Whether a label or an annotation with this key asks a controller to add keys.
pub fn asks_for_keys(key: &str) -> bool {
    FILL_REQUESTS.iter().any(|part| key.contains(part))
}

/// Whether `key` is written, letter for letter.
pub fn has_key(object: &Object, key: &str) -> bool {
    MAPS.iter().any(|map| object.at(map).get(key).is_written())
}

/// Scans all the keys before it says no. For many lookups in one object, use [`Keys`].
pub fn may_have(object: &Object, key: &str) -> bool {
    has_key(object, key) || is_placeholder(key) || may_have_any_key(object)
}

fn may_have_any_key(object: &Object) -> bool {
    is_filled_in_later(object) || keys(object).any(is_placeholder)
}

/// The keys of one object.
pub struct Keys<'a> {
    object: &'a Object,
    may_be_any: bool,
    pub written: Dictionary<'a>,
}

impl<'a> Keys<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, may_be_any: may_have_any_key(object), written: Dictionary::new(keys(object)) }
    }

    pub fn may_have(&self, key: &str) -> bool {
        self.may_be_any || is_placeholder(key) || has_key(self.object, key)
    }
}

pub struct SecretValue<'a> {
    pub field: Field<'a>,
    pub text: String,
    pub is_encoded: bool,
}

/// `stringData` wins over `data`. `None` for what is unknown, or is no text.
pub fn secret_value<'a>(secret: &'a Object, key: &str) -> Option<SecretValue<'a>> {
    let plain = secret.at("stringData").get(key);
    if plain.is_set() {
        return Some(SecretValue { field: plain, text: plain.text()?.to_owned(), is_encoded: false });
    }
    let field = secret.at("data").get(key);
    let bytes = STANDARD.decode(field.text()?.replace(['\r', '\n'], "")).ok()?;
    Some(SecretValue { field, text: String::from_utf8(bytes).ok()?, is_encoded: true })
}

/// The decoded `user:password` of each registry in a Docker config.
pub fn registry_logins(config: &str) -> Vec<String> {
    let config: serde_json::Value = serde_json::from_str(config).unwrap_or_default();
    let registries = config["auths"].as_object().into_iter().flat_map(|all| all.values());
    let decoded = registries.filter_map(|registry| STANDARD.decode(registry["auth"].as_str()?).ok());
    decoded.filter_map(|bytes| String::from_utf8(bytes).ok()).collect()
}

/// The line of `key`, or where it would be.
pub fn entry<'a>(object: &'a Object, key: &str) -> Field<'a> {
    let written = ["stringData", "data", "binaryData"].map(|map| object.at(map).get(key));
    written.into_iter().find(|field| field.is_set()).unwrap_or(holder(object).get(key))
}

/// Whether applying `new` over `old` certainly adds, removes or edits `key`.
pub fn changes_key(old: &Object, new: &Object, key: &str) -> bool {
    let (before, after) = (entry(old, key), entry(new, key));
    let text = |object: &Object, field: Field| match field.raw()? {
        // In a whole file, `$` and `<` are ordinary text and not placeholders.
        file if file.contains('\n') && !old.is_live() && !object.is(kinds::SECRET) => Some(file.to_owned()),
        _ if object.is(kinds::SECRET) => Some(secret_value(object, key)?.text),
        _ => field.text().map(str::to_owned),
    };
    match (before.is_set(), after.is_set()) {
        (true, true) => text(old, before).zip(text(new, after)).is_some_and(|(old, new)| old != new),
        (false, true) => !may_have(old, key),
        // A live key may be somebody else's, and one from `stringData` outlasts an apply.
        (true, false) => !may_have(new, key) && !old.is_live() && !old.at("stringData").get(key).is_set(),
        (false, false) => false,
    }
}
