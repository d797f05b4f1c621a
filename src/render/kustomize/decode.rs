//! Checks settings against their types, as Go's decoder does.

use super::fault::{Fault, Result};
use super::tables::settings::Type;
use crate::discover::kustomization::settings::is_key;
use crate::manifest::Field;
use crate::text;
use crate::yaml::Value;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Strictness {
    /// A number or a boolean passes for text, and unknown keys are ignored.
    Lenient,
    /// Unknown keys are refused.
    KnownKeys,
    /// So is a number or a boolean where text is wanted.
    Exact,
}

/// `name` is what a message calls `field`.
pub fn check(field: Field, name: &str, wanted: &Type, strictness: Strictness) -> Result {
    let Some(value) = field.node().map(|node| node.value()) else { return Ok(()) };
    let is_scalar = !matches!(value, Value::Seq | Value::Map);
    let noun = match (wanted, value) {
        (Type::Text, Value::Str(_)) | (Type::Flag, Value::Bool(_)) | (Type::Number, Value::Int(_)) => {
            return Ok(());
        }
        (Type::Open, Value::Map) => return Ok(()),
        (Type::Text, _) if is_scalar && strictness < Strictness::Exact => return Ok(()),
        (Type::Pairs, Value::Map) => {
            return field
                .entries()
                .try_for_each(|(key, it)| check(it, &format!("`{key}`"), &Type::Text, strictness));
        }
        (Type::List(item), Value::Seq) => {
            let name = format!("each item of {name}");
            return field.items().try_for_each(|it| check(it, &name, item, strictness));
        }
        (Type::Record(groups), Value::Map) => return record(field, groups, strictness),
        (Type::Text, _) if is_scalar => "text: quote it",
        (Type::Text, _) => "text",
        (Type::Flag, _) => "true or false, with no quotes",
        (Type::Number, _) => "a whole number, with no quotes",
        (Type::List(_), _) => "a list",
        (Type::Open | Type::Pairs | Type::Record(_), _) => "a mapping",
    };
    Err(Fault::new(field, format!("{name} must be {noun}")))
}

fn record(map: Field, groups: &[(&str, Type)], strictness: Strictness) -> Result {
    let known = || groups.iter().flat_map(|(keys, wanted)| keys.split(' ').map(move |key| (key, wanted)));
    for (key, field) in map.entries() {
        match known().find(|(own, _)| is_key(key, own)) {
            Some((own, wanted)) => check(field, &format!("`{own}`"), wanted, strictness)?,
            None if strictness == Strictness::Lenient => {}
            None => {
                let suggestion = text::suggestion(key, known().map(|(own, _)| own));
                return Err(Fault::new(field, format!("Kustomize has no field `{key}` here{suggestion}")));
            }
        }
    }
    Ok(())
}
