//! Checks settings against their types, as Go's decoder does.

use super::fault::{Fault, Result};
use super::tables::settings::{KUSTOMIZATION, Type};
use crate::discover::kustomization::settings::is_key;
use crate::manifest::{Field, Place};
use crate::render::value::{self, Tag};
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

fn record(map: Field, groups: &'static [(&str, Type)], strictness: Strictness) -> Result {
    let known = || keys(groups);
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

/// A key that Kustomize doesn't have.
pub struct UnknownKey {
    pub place: Place,
    pub key: String,
    pub nearest: Option<&'static str>,
}

/// Makes a kustomization what a lenient decoder reads it as: keys are spelt as Kustomize spells them,
/// a number or a boolean becomes text where that is wanted, and unknown keys are taken out.
pub fn loosen(kustomization: &mut value::Value) -> Vec<UnknownKey> {
    let mut unknown = Vec::new();
    loosen_as(kustomization, &KUSTOMIZATION, &mut unknown);
    unknown
}

fn loosen_as(value: &mut value::Value, wanted: &Type, unknown: &mut Vec<UnknownKey>) {
    match wanted {
        Type::Text if value.as_scalar().is_some() && !value.is_null() => {
            *value = value.derived(value.text(), Some(Tag::Text), value.place.clone());
        }
        Type::Pairs => value.children_mut().for_each(|it| loosen_as(it, &Type::Text, unknown)),
        Type::List(item) => {
            value.items_mut().into_iter().flatten().for_each(|it| loosen_as(it, item, unknown))
        }
        Type::Record(groups) => {
            let Some(entries) = value.entries_mut() else { return };
            entries.retain_mut(|entry| match keys(groups).find(|(own, _)| is_key(&entry.key, own)) {
                Some((own, wanted)) => {
                    entry.key = own.into();
                    loosen_as(&mut entry.value, wanted, unknown);
                    true
                }
                None => {
                    let nearest = text::nearest(&entry.key, keys(groups).map(|(own, _)| own));
                    unknown.push(UnknownKey {
                        place: entry.value.place.clone(),
                        key: entry.key.to_string(),
                        nearest,
                    });
                    false
                }
            });
        }
        _ => {}
    }
}

fn keys(groups: &'static [(&str, Type)]) -> impl Iterator<Item = (&'static str, &'static Type)> {
    groups.iter().flat_map(|(keys, wanted)| keys.split(' ').map(move |key| (key, wanted)))
}
