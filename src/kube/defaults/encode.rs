//! A value's round trip through its Go type.

use serde_json::{Map, Value, json};

use super::table::{self, Row};
use super::{canonical, derived, json};

pub fn encode(value: Value, type_name: &str) -> Value {
    let type_name = type_name.trim_start_matches('*');
    match (value, type_name.split_at_checked(2)) {
        (Value::Array(items), Some(("[]", inner))) => {
            items.into_iter().map(|item| encode(item, inner)).collect()
        }
        (Value::Object(map), Some(("{}", "quantity"))) => {
            map.into_iter().map(|(key, amount)| (key, canonical::resource(amount))).collect()
        }
        (Value::Object(map), Some(("{}", inner))) => {
            map.into_iter().map(|(key, entry)| (key, encode(entry, inner))).collect()
        }
        (value, _) if type_name == "quantity" => canonical::quantity(value),
        (value, _) if type_name == "bytes" => canonical::bytes(value),
        (value, _) => match (value, table::rows(type_name)) {
            (Value::Object(map), Some(rows)) => encode_struct(map, type_name, rows),
            (value, _) => value,
        },
    }
}

fn encode_struct(mut map: Map<String, Value>, type_name: &str, rows: &[Row]) -> Value {
    let type_of = |key: &str| rows.iter().find(|row| row.key == key).map_or("", |row| row.type_name);
    map.retain(|key, value| type_of(key).starts_with('*') || !is_zero(value));
    let mut value = Value::Object(map);
    json::fill_each(&mut value, &[], &table::DEFAULTS[type_name]);
    derived::before_fields(type_name, &mut value);
    for row in rows {
        if row.is_always_written {
            json::fill(&mut value, &[row.key], zero(row.type_name));
        }
        if let Some(field) = value.get_mut(row.key) {
            *field = encode(field.take(), row.type_name);
        }
    }
    derived::after_fields(type_name, &mut value);
    value
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(value) => !value,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(map) => map.is_empty(),
    }
}

fn zero(type_name: &str) -> Value {
    match type_name {
        "string" => json!(""),
        "bool" => json!(false),
        "int" | "intOrString" | "quantity" => json!(0),
        _ if table::rows(type_name).is_some() => json!({}),
        _ => Value::Null,
    }
}
