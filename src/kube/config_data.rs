//! The keys and values of ConfigMaps and Secrets.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::manifest::{Field, Object, same_text};

pub fn keys(object: &Object) -> impl Iterator<Item = &str> {
    ["data", "stringData"].into_iter().flat_map(|map| object.at(map).entries()).map(|(key, _)| key)
}

/// An object without keys is taken to be one that something fills in later.
pub fn may_have(object: &Object, key: &str) -> bool {
    object.is_fragment()
        || keys(object).next().is_none()
        || keys(object).any(|own| !same_text(own, key).is_no())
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
