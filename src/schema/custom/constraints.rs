//! What a CRD demands of a value beyond its type.

use foldhash::HashSet;

use super::is_on;
use crate::kube::re2;
use crate::manifest::{Answer, Field};
use crate::schema::{Fault, scalars};
use crate::text::count;
use crate::yaml::Value;

/// The first constraint of `schema` that `field` certainly breaks, and where it is declared.
pub fn broken_by<'s>(field: Field, schema: Field<'s>) -> Option<(Fault, Field<'s>)> {
    let direct = schema
        .entries()
        .find_map(|(keyword, declared)| Some((fault(field, keyword, declared, schema)?, declared)));
    direct.or_else(|| {
        let (keyword, declared) = schema
            .entries()
            .find(|(keyword, declared)| junction(field, keyword, *declared, schema).is_no())?;
        Some((scalars::invalid(format!("satisfy the `{keyword}` of its schema")), declared))
    })
}

/// Whether `field` has `key` once defaults are filled in and nulls are pruned.
pub fn has(field: Field, key: &str, structure: Field) -> Answer {
    let (own, property) = (field.get(key), structure.get("properties").get(key));
    let is_kept_null = own.is_written() && (is_on(property, "nullable") || !property.is_set());
    Answer::from(is_kept_null || property.get("default").is_set()).or(!own.is_absent())
}

fn number(field: Field) -> Option<f64> {
    match field.node()?.value() {
        Value::Int(number) => Some(number as f64),
        Value::Float(number) => Some(number),
        _ => None,
    }
}

fn fault(field: Field, keyword: &str, declared: Field, schema: Field) -> Option<Fault> {
    let demand = match keyword {
        "enum" => return outside_enum(field, declared),
        "format" if declared.raw() == Some("date-time") => {
            let text = field.raw().filter(|text| !text.starts_with(|c: char| c.is_ascii_digit()))?;
            return scalars::check_time(text);
        }
        "pattern" => {
            let (text, pattern) = (field.raw()?, declared.raw()?);
            (!re2::compile(pattern)?.is_match(text)).then(|| format!("match {pattern}"))
        }
        "minimum" | "maximum" => missed_bound(number(field)?, keyword, number(declared)?, schema),
        "x-kubernetes-list-type" => {
            repeats(field, declared.raw()?, schema).then(|| "not list one item twice".to_owned())
        }
        _ => missed_size(field, keyword, usize::try_from(declared.int()?).ok()?, schema),
    };
    demand.map(scalars::invalid)
}

/// A list or a mapping may hold placeholders and gain defaults, so only a scalar is judged.
fn outside_enum(field: Field, allowed: Field) -> Option<Fault> {
    let node = field.node().filter(|node| !node.is_map() && !node.is_seq())?;
    if !allowed.is_empty().is_no() || allowed.items().any(|value| value.same_value(field)) {
        return None;
    }
    Some(match node.as_str() {
        Some(text) => scalars::not_among(text, allowed.strings().collect::<Vec<_>>().into_iter()),
        None => scalars::invalid("be one of the values that its schema lists"),
    })
}

fn missed_bound(value: f64, keyword: &str, bound: f64, schema: Field) -> Option<String> {
    let (is_missed, relation) = match keyword {
        "minimum" if is_on(schema, "exclusiveMinimum") => (value <= bound, "above"),
        "minimum" => (value < bound, "at least"),
        _ if is_on(schema, "exclusiveMaximum") => (value >= bound, "below"),
        _ => (value > bound, "at most"),
    };
    is_missed.then(|| format!("be {relation} {bound}"))
}

fn missed_size(field: Field, keyword: &str, bound: usize, schema: Field) -> Option<String> {
    let node = field.node()?;
    let (size, noun) = match keyword {
        "minLength" | "maxLength" => (node.as_str()?.chars().count(), "character"),
        // A patch may add what a fragment lacks.
        "minItems" | "minProperties" if field.object().is_fragment() => return None,
        "minItems" | "maxItems" if node.is_seq() => (field.items().count(), "item"),
        "minProperties" | "maxProperties" if node.is_map() => (key_count(field, schema), "key"),
        _ => return None,
    };
    let (is_missed, limit) =
        if keyword.starts_with("min") { (size < bound, "least") } else { (size > bound, "most") };
    is_missed.then(|| format!("have at {limit} {}", count(bound, noun)))
}

/// Once defaults are filled in and nulls are pruned.
fn key_count(mapping: Field, schema: Field) -> usize {
    let properties = schema.get("properties").entries();
    let defaulted =
        properties.filter(|(key, own)| own.get("default").is_set() && !mapping.get(key).is_written());
    defaulted.count() + mapping.entries().filter(|(key, _)| has(mapping, key, schema).is_yes()).count()
}

fn repeats(list: Field, list_type: &str, schema: Field) -> bool {
    let keys: Vec<_> = schema.get("x-kubernetes-list-map-keys").strings().collect();
    let spelt = |field: Field| field.deserialize::<serde_json::Value>().map(|value| value.to_string());
    let identity = |item: Field| match list_type {
        "set" => spelt(item),
        "map" => keys
            .iter()
            .map(|key| spelt(item.get(key).or(schema.at("items.properties").get(key).get("default"))))
            .collect::<Option<Vec<_>>>()
            .map(|values| values.join(",")),
        _ => None,
    };
    let mut seen = HashSet::default();
    list.items().filter_map(identity).any(|identity| !seen.insert(identity))
}

/// `allOf` and its kin. `structure` is the schema outside them, which alone has the defaults.
fn junction(field: Field, keyword: &str, declared: Field, structure: Field) -> Answer {
    let answers = || declared.items().map(|part| satisfies(field, part, structure));
    match keyword {
        "allOf" => Answer::all(answers()),
        "anyOf" => Answer::any(answers()),
        "oneOf" if answers().filter(|answer| answer.is_yes()).count() > 1 => Answer::No,
        "oneOf" if answers().any(|answer| answer == Answer::Unknown) => Answer::Unknown,
        "oneOf" => Answer::any(answers()),
        "not" => !satisfies(field, declared, structure),
        _ => Answer::Yes,
    }
}

fn satisfies(field: Field, part: Field, structure: Field) -> Answer {
    let Some(node) = field.node().filter(|_| !scalars::is_unknown(field)) else {
        return if structure.get("default").is_set() {
            Answer::Unknown
        } else {
            field.is_absent().or(Answer::Unknown)
        };
    };
    Answer::all(part.entries().map(|(keyword, declared)| {
        match keyword {
            "type" => super::wrong_type(node.value(), part).is_none().into(),
            "required" if node.is_map() => {
                Answer::all(declared.strings().map(|key| has(field, key, structure)))
            }
            "properties" => Answer::all(
                declared
                    .entries()
                    .map(|(key, own)| satisfies(field.get(key), own, structure.get("properties").get(key))),
            ),
            "items" => {
                Answer::all(field.items().map(|item| satisfies(item, declared, structure.get("items"))))
            }
            "allOf" | "anyOf" | "oneOf" | "not" => junction(field, keyword, declared, structure),
            _ if fault(field, keyword, declared, part).is_some() => Answer::No,
            "enum" if node.is_map() || node.is_seq() => Answer::Unknown,
            "enum" | "minimum" | "maximum" | "minLength" | "maxLength" | "description" => Answer::Yes,
            _ => Answer::Unknown,
        }
    }))
}
