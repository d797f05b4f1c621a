//! What a CRD demands of a value beyond its type.

use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use regex::Regex;

use super::is_on;
use crate::manifest::{Answer, Field};
use crate::schema::{Fault, scalars};
use crate::yaml::Value;

static PATTERNS: LazyLock<Mutex<HashMap<String, Option<Regex>>>> = LazyLock::new(Mutex::default);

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
    let node = field.node()?;
    let is_whole = !field.object().is_fragment();
    let size = |of: &str| match of {
        "Length" => Some((node.as_str()?.chars().count(), "character")),
        "Items" if node.is_seq() => Some((field.items().count(), "item")),
        "Properties" if node.is_map() => {
            let defaulted = schema
                .get("properties")
                .entries()
                .filter(|(key, own)| own.get("default").is_set() && !field.get(key).is_set());
            Some((
                defaulted.count()
                    + field.entries().filter(|(key, _)| has(field, key, schema).is_yes()).count(),
                "key",
            ))
        }
        _ => None,
    };
    let demand = match keyword {
        "enum"
            if !node.is_map()
                && declared.is_empty().is_no()
                && !declared.items().any(|allowed| allowed.same_value(field)) =>
        {
            return Some(match node.as_str() {
                Some(text) => scalars::not_among(text, declared.strings().collect::<Vec<_>>().into_iter()),
                None => scalars::invalid("be one of the values that its schema lists"),
            });
        }
        "format"
            if declared.raw() == Some("date-time")
                && !node.as_str()?.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            return scalars::check_time(node.as_str()?);
        }
        "pattern" if !matches(declared.raw()?, node.as_str()?)? => format!("match {}", declared.raw()?),
        "minimum" | "maximum" => {
            let (is_lower, value, bound) = (keyword == "minimum", number(field)?, number(declared)?);
            let is_exclusive = is_on(schema, if is_lower { "exclusiveMinimum" } else { "exclusiveMaximum" });
            let is_beyond = if is_lower { value < bound } else { value > bound };
            let words = [["at most", "below"], ["at least", "above"]][usize::from(is_lower)]
                [usize::from(is_exclusive)];
            (is_beyond || (is_exclusive && value == bound)).then(|| format!("be {words} {bound}"))?
        }
        "x-kubernetes-list-type" if repeats(field, declared.raw()?, schema) => {
            "not list one item twice".to_owned()
        }
        _ => {
            let (is_lower, of) = keyword
                .strip_prefix("min")
                .map(|of| (true, of))
                .or(keyword.strip_prefix("max").map(|of| (false, of)))?;
            let ((size, noun), bound) = (size(of)?, usize::try_from(declared.int()?).ok()?);
            let is_beyond =
                if is_lower { size < bound && (is_whole || of == "Length") } else { size > bound };
            is_beyond.then(|| {
                format!(
                    "have at {} {}",
                    if is_lower { "least" } else { "most" },
                    crate::text::count(bound, noun)
                )
            })?
        }
    };
    Some(scalars::invalid(demand))
}

/// `None` where Go's reading of the pattern may differ from ours. On ASCII text the classes agree.
fn matches(pattern: &str, text: &str) -> Option<bool> {
    let has_set_syntax = ["&&", "--", "~~", r"\<", r"\>"].iter().any(|operator| pattern.contains(operator));
    let has_nested_class =
        pattern.split(']').any(|part| part.replace(r"\[", "").replace("[:", "").matches('[').count() > 1);
    if !text.is_ascii() || has_set_syntax || has_nested_class {
        return None;
    }
    let mut patterns = PATTERNS.lock().unwrap_or_else(PoisonError::into_inner);
    // Unicode classes under a large repeat count are slow to build, and not needed.
    let ascii = || Regex::new(&pattern.replace(r"\w", "[0-9A-Za-z_]").replace(r"\d", "[0-9]")).ok();
    Some(patterns.entry(pattern.to_owned()).or_insert_with(ascii).as_ref()?.is_match(text))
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
    let mut seen = HashSet::new();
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
            "enum" | "minimum" | "maximum" | "minLength" | "maxLength" | "description" => Answer::Yes,
            _ => Answer::Unknown,
        }
    }))
}
