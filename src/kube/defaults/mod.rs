//! An object as the API server holds it, and where two such objects differ.
//!
//! Left out is what only a cluster can supply: the status, UIDs and times, allocated addresses and
//! ports, a Job's generated selector, and whatever admission plugins add.

mod canonical;
mod derived;
mod difference;
mod empty_lists;
mod encode;
pub mod json;
mod pods;
mod table;
#[cfg(test)]
mod tests;

use serde_json::Value;

pub use difference::{Difference, Omitted, Stored, differences};
pub use pods::pod_of;

use super::kinds;
use crate::manifest::{Identity, Object};

/// With defaults filled in, empty values dropped and quantities in canonical form. Placeholders,
/// values of the wrong type and custom resources stay as written.
pub fn stored(object: &Object) -> Value {
    let mut value = json::of(object.root());
    if let (Some(namespace), true) = (object.namespace(), value["metadata"].is_object()) {
        value["metadata"]["namespace"] = namespace.into();
    }
    if let Some(type_name) = table::type_of(object.identity()) {
        value = encode::encode(value, type_name);
        json::remove(&mut value, "status");
        if object.is(kinds::PERSISTENT_VOLUME_CLAIM) {
            derived::mirror_data_source(&mut value["spec"]);
        }
    }
    value
}

/// Like [`stored`], for the JSON that a mutation has produced.
pub fn with_defaults(value: Value) -> Value {
    let text = |key: &str| value[key].as_str().unwrap_or_default().to_owned();
    let identity = Identity { api_version: text("apiVersion"), kind: text("kind"), ..Identity::default() };
    let Some(type_name) = table::type_of(&identity) else { return value };
    let mut encoded = encode::encode(value.clone(), type_name);
    json::remove(&mut encoded, "status");
    empty_lists::restore(&mut encoded, &value, type_name);
    encoded
}

/// [`stored`], with the empty lists that admission sees.
pub fn stored_with_empty_lists(object: &Object) -> Value {
    let mut value = stored(object);
    if let Some(type_name) = table::type_of(object.identity()) {
        empty_lists::restore(&mut value, &json::of(object.root()), type_name);
    }
    value
}
