//! What the API server demands of each node of a CRD's schema. Every node is visited once.

use foldhash::HashSet;

use super::defects::Defects;
use super::{constraints, wrong_type};
use crate::kube::cel::Expression;
use crate::manifest::{Field, is_placeholder};
use crate::schema::{Fault, scalars};

const TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];
const OPEN: &str = "x-kubernetes-preserve-unknown-fields";
const LIST_TYPE: &str = "x-kubernetes-list-type";
const LIST_KEYS: &str = "x-kubernetes-list-map-keys";

pub(super) fn check_root<'a>(schema: Field<'a>, found: &mut Defects<'a>) {
    if schema.get("type").text().is_some_and(|name| name != "object" && TYPES.contains(&name)) {
        return found.add(schema.get("type"), "the root of a schema must be an object", "write type: object");
    }
    let metadata = schema.at("properties.metadata.properties");
    if let Some((key, field)) = metadata.entries().find(|(key, _)| !matches!(*key, "name" | "generateName")) {
        found.add(
            field,
            "of metadata, a schema may describe only name and generateName",
            format!("remove {key}"),
        );
    }
    check(schema, found);
}

fn check<'a>(schema: Field<'a>, found: &mut Defects<'a>) {
    if !schema.node().is_some_and(|node| node.is_map()) {
        return;
    }
    if schema.get("$ref").is_set() {
        return found.add(schema.get("$ref"), "a schema may not use $ref", "write the schema out in place");
    }
    check_type(schema, found);
    if schema.get(LIST_TYPE).is_set() || schema.get(LIST_KEYS).is_set() {
        check_list_keys(schema, found);
    }
    for (keyword, value) in schema.entries() {
        match keyword {
            "properties" => value.entries().for_each(|(_, property)| check(property, found)),
            "items" => check(value, found),
            "additionalProperties" => check_other_properties(schema, value, found),
            "default" => check_default(schema, found),
            "x-kubernetes-validations" => check_cel_rules(value, found),
            "uniqueItems" if value.bool() == Some(true) => {
                found.add(value, "a schema may not set uniqueItems", "write x-kubernetes-list-type: set");
            }
            OPEN if value.bool() == Some(false) => {
                found.add(value, format!("{OPEN} may only be true"), "remove it")
            }
            _ => {}
        }
    }
}

fn check_type<'a>(schema: Field<'a>, found: &mut Defects<'a>) {
    let may_be_on = |key| schema.get(key).or_default(Field::bool, false) != Some(false);
    if matches!(schema.get("type").raw(), Some("string" | "object" | "integer" | "boolean" | "number")) {
        return;
    }
    let items = schema.get("items");
    match schema.get("type").text_or("") {
        Some("") if may_be_on(OPEN) || may_be_on("x-kubernetes-int-or-string") => {}
        Some("") => {
            found.add(schema, "each field of a schema needs a type", format!("add a type, or {OPEN}: true"))
        }
        Some("array") if items.is_absent().is_yes() => {
            found.add(
                schema,
                "an array needs a schema for its items",
                "add items, such as items: {type: string}",
            );
        }
        Some("array") if items.items().next().is_some() => {
            found.add(items, "items must be one schema, not a list", "remove the `- ` before its keys");
        }
        Some(name) if !TYPES.contains(&name) => {
            found.add(
                schema.get("type"),
                format!("`{name}` is not a type"),
                format!("write one of {}", TYPES.join(", ")),
            );
        }
        _ => {}
    }
}

fn check_other_properties<'a>(schema: Field<'a>, others: Field<'a>, found: &mut Defects<'a>) {
    let is_limited = others.bool() == Some(false) || others.node().is_some_and(|node| node.is_map());
    if is_limited && schema.get("properties").is_empty().is_no() {
        found.add(
            others,
            "properties and additionalProperties exclude each other",
            "remove one; unlisted fields are pruned anyway",
        );
    }
    check(others, found);
}

fn check_list_keys<'a>(schema: Field<'a>, found: &mut Defects<'a>) {
    let (list_type, keys) = (schema.get(LIST_TYPE), schema.get(LIST_KEYS));
    match list_type.text_or("") {
        Some("map") if keys.is_empty().is_yes() => {
            found.add(list_type, "a list of type map needs keys", "add x-kubernetes-list-map-keys");
        }
        Some("map") => check_keys_of_items(keys, schema.get("items"), found),
        Some("" | "atomic" | "set") if keys.is_empty().is_no() => {
            found.add(keys, "only a list of type map has keys", "write x-kubernetes-list-type: map");
        }
        None | Some("" | "atomic" | "set") => {}
        Some(other) => {
            found.add(list_type, format!("`{other}` is not a list type"), "write atomic, set or map")
        }
    }
}

fn check_keys_of_items<'a>(keys: Field<'a>, items: Field<'a>, found: &mut Defects<'a>) {
    let required: HashSet<_> = items.get("required").strings().collect();
    let is_unsure =
        scalars::is_unknown(items.get("required")) || required.iter().any(|name| is_placeholder(name));
    if !items.is_set() || is_unsure {
        return;
    }
    for (field, key) in keys.items().filter_map(|field| Some((field, field.text()?))) {
        let property = items.get("properties").get(key);
        if property.is_absent().is_yes() {
            found.add(
                field,
                format!("the list's key `{key}` is not a property of its items"),
                "name one of items.properties",
            );
        } else if matches!(property.get("type").raw(), Some("array" | "object")) {
            found.add(
                field,
                format!("the list's key `{key}` must be a scalar"),
                "name a string, number or boolean",
            );
        } else if !required.contains(key) && property.get("default").is_absent().is_yes() {
            found.add(
                field,
                format!("the list's key `{key}` must be required or have a default"),
                format!("add {key} to items.required"),
            );
        }
    }
}

fn check_cel_rules<'a>(validations: Field<'a>, found: &mut Defects<'a>) {
    for rule in validations.items().map(|entry| entry.get("rule")) {
        if let Some(error) =
            rule.text().filter(|it| !it.trim().is_empty()).and_then(Expression::syntax_error_in)
        {
            found.add(rule, "a validation rule must be valid CEL", format!("correct it: {}", error.message));
        }
    }
}

fn check_default<'a>(schema: Field<'a>, found: &mut Defects<'a>) {
    let default = schema.get("default");
    let Some(node) = default.node().filter(|_| !scalars::is_unknown(default)) else { return };
    let demand = match wrong_type(node.value(), schema) {
        Some(expected) => format!("be {expected}"),
        None if node.is_map() || node.is_seq() => return,
        None => match constraints::broken_by(default, schema) {
            Some((Fault::Invalid { demand, .. }, _)) => demand,
            _ => return,
        },
    };
    found.add(
        default,
        format!("by its own schema, a default must {demand}"),
        "change the default, or remove it",
    );
}
