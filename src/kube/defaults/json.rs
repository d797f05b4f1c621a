//! Edits to JSON that do nothing where a value has the wrong type.

use serde_json::Value;

use crate::manifest::{Field, is_placeholder};
use crate::yaml::{self, Node};

/// The field as JSON, without its null entries.
pub fn of(field: Field) -> Value {
    match field.node().map_or(yaml::Value::Null, Node::value) {
        yaml::Value::Null => Value::Null,
        yaml::Value::Bool(value) => value.into(),
        yaml::Value::Int(value) => value.into(),
        // kubectl sends 2.0 as 2.
        yaml::Value::Float(value) if value as i64 as f64 == value => (value as i64).into(),
        yaml::Value::Float(value) => value.into(),
        yaml::Value::Str(value) => value.into(),
        yaml::Value::Seq => field.items().map(of).collect(),
        yaml::Value::Map => {
            field.entries().filter(|(_, child)| child.is_set()).map(|(key, child)| (key, of(child))).collect()
        }
    }
}

pub fn is_unknown(value: &Value) -> bool {
    value.as_str().is_some_and(is_placeholder)
}

/// Sets the field at `path` unless it is set, making the mappings on the way.
pub fn fill(holder: &mut Value, path: &[&str], default: impl Into<Value>) {
    let default = default.into();
    let (Some(map), [key, rest @ ..], false) = (holder.as_object_mut(), path, default.is_null()) else {
        return;
    };
    if rest.is_empty() {
        map.entry(*key).or_insert(default);
    } else {
        fill(map.entry(*key).or_insert_with(|| Value::Object(Default::default())), rest, default);
    }
}

/// Gives the mapping at `path` each entry of `defaults` that it lacks.
pub fn fill_each(holder: &mut Value, path: &[&str], defaults: &Value) {
    for (key, default) in defaults.as_object().into_iter().flatten() {
        fill(holder, &[path, &[key]].concat(), default.clone());
    }
}

pub fn remove(holder: &mut Value, key: &str) -> Value {
    holder.as_object_mut().and_then(|map| map.shift_remove(key)).unwrap_or_default()
}

pub fn items<'v>(holder: &'v mut Value, pointer: &str) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    holder.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}
