//! Lists that Go writes even when they hold nothing, which an expression can tell from absent ones.

use serde_json::{Value, json};

use super::table;

/// Puts those lists back into `value`: as `[]` where `written` has that, and otherwise as null.
pub fn restore(value: &mut Value, written: &Value, type_name: &str) {
    let type_name = type_name.trim_start_matches('*');
    match (value, type_name.strip_prefix("[]")) {
        (Value::Array(items), Some(inner)) => {
            items.iter_mut().enumerate().for_each(|(index, item)| restore(item, &written[index], inner));
        }
        (Value::Object(map), None) => {
            for row in table::rows(type_name).unwrap_or_default() {
                if let Some(field) = map.get_mut(row.key) {
                    restore(field, &written[row.key], row.type_name);
                } else if row.is_always_written && row.type_name.starts_with("[]") {
                    let empty = if written[row.key].is_array() { json!([]) } else { Value::Null };
                    map.insert(row.key.to_owned(), empty);
                }
            }
        }
        _ => {}
    }
}
