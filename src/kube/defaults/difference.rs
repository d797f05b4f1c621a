//! Where two stored values differ, and the written fields that each difference comes from.

use std::mem::discriminant;

use serde_json::{Map, Value};

use super::json::is_unknown;
use crate::kube::Quantity;
use crate::manifest::{Field, Object, is_placeholder, stand_in};

/// The most differences to collect. It leaves enough for a rule to skip those that are allowed.
const MOST: usize = 64;
/// What identifies an item in the lists that a patch merges, the most specific first.
const MERGE_KEYS: [&str; 5] = ["mountPath", "containerPort", "topologyKey", "ip", "name"];
const QUANTITY_KEYS: [&str; 7] =
    ["limits", "requests", "capacity", "overhead", "hard", "sizeLimit", "divisor"];

/// A part of a stored value, with the field that it came from.
#[derive(Clone, Copy)]
pub struct Stored<'a, 'v> {
    /// If it isn't written, it is shown at the nearest ancestor that is.
    pub field: Field<'a>,
    /// Null if there is none.
    pub value: &'v Value,
}

/// What an apply does to a field that only the old version has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Omitted {
    Removed,
    /// The field stays. This is assumed if the old object is live, as others may have set the field.
    Kept,
}

pub struct Difference<'a, 'v> {
    /// Such as `spec.containers[0].image`.
    pub path: String,
    pub old: Stored<'a, 'v>,
    pub new: Stored<'a, 'v>,
}

impl<'a, 'v> Stored<'a, 'v> {
    pub fn new(object: &'a Object, value: &'v Value) -> Self {
        Self { field: object.root(), value }
    }

    fn get(self, key: &str) -> Self {
        Self { field: self.field.get(key), value: &self.value[key] }
    }

    fn items(self) -> Vec<Self> {
        let mut fields = self.field.items();
        let values = self.value.as_array().into_iter().flatten();
        values.map(|value| Self { field: fields.next().unwrap_or(self.field), value }).collect()
    }

    fn without_value(self) -> Self {
        Self { value: &Value::Null, ..self }
    }

    fn merge_key(self) -> Option<&'v Value> {
        MERGE_KEYS.iter().find_map(|key| self.value.get(key))
    }
}

impl Omitted {
    pub fn after(old: &Object) -> Self {
        if old.is_live() { Self::Kept } else { Self::Removed }
    }
}

/// The first differences below the dotted `path`. A placeholder equals anything, quantities compare
/// by amount, and what a fragment lacks is no difference.
pub fn differences<'a, 'v>(
    old: Stored<'a, 'v>,
    new: Stored<'a, 'v>,
    path: &str,
    omitted: Omitted,
) -> Vec<Difference<'a, 'v>> {
    let mut comparison = Comparison {
        keeps_omitted: omitted == Omitted::Kept || new.field.object().is_fragment(),
        old_is_partial: old.field.object().is_fragment(),
        found: Vec::new(),
    };
    let [old, new] = [old, new].map(|root| path.split('.').fold(root, Stored::get));
    comparison.compare(path, old, new);
    comparison.found
}

struct Comparison<'a, 'v> {
    keeps_omitted: bool,
    old_is_partial: bool,
    found: Vec<Difference<'a, 'v>>,
}

impl<'a, 'v> Comparison<'a, 'v> {
    fn compare(&mut self, path: &str, old: Stored<'a, 'v>, new: Stored<'a, 'v>) {
        // The placeholder for the release's name has the same value in both versions, so it can be compared.
        let has_only_the_name = |it: &Value| {
            it.as_str().is_some_and(|text| {
                text.contains(stand_in::RELEASE) && !is_placeholder(&stand_in::shown(text))
            })
        };
        let is_unsettled = ((is_unknown(old.value) || is_unknown(new.value))
            && !(has_only_the_name(old.value) && has_only_the_name(new.value)))
            || (self.keeps_omitted && !new.field.is_set() && !new.value.is_object())
            || (self.old_is_partial && !old.field.is_set());
        if self.found.len() >= MOST || old.value == new.value || is_unsettled {
            return;
        }
        match (old.value, new.value) {
            (Value::Object(before), Value::Object(after)) => self.maps(path, old, new, [before, after]),
            (Value::Array(_), Value::Array(_)) => self.lists(path, old, new),
            _ if self.keeps_omitted && !new.field.is_set() => {}
            _ if is_same_amount(path, old.value, new.value) => {}
            // A wrong type is another rule's finding.
            (before, after) if differ_in_type(before, after) => {}
            _ => self.add(path, old, new),
        }
    }

    fn maps(&mut self, path: &str, old: Stored<'a, 'v>, new: Stored<'a, 'v>, maps: [&Map<String, Value>; 2]) {
        let [before, after] = maps;
        let has_unknown_key = before.keys().chain(after.keys()).any(|key| is_placeholder(key));
        for key in after.keys().chain(before.keys().filter(|key| !after.contains_key(*key))) {
            if before.get(key) != after.get(key)
                && (!has_unknown_key || maps.iter().all(|map| map.contains_key(key)))
            {
                self.compare(&format!("{path}.{key}"), old.get(key), new.get(key));
            }
        }
    }

    fn lists(&mut self, path: &str, old: Stored<'a, 'v>, new: Stored<'a, 'v>) {
        let (before, after) = (old.items(), new.items());
        let item_path = |position| format!("{path}[{position}]");
        let may_be_partial = self.keeps_omitted || self.old_is_partial;
        if may_be_partial && after.iter().all(|item| item.merge_key().is_some()) {
            let has_unknown_key =
                before.iter().chain(&after).filter_map(|item| item.merge_key()).any(is_unknown);
            for (position, item) in after.iter().enumerate() {
                let namesakes = || before.iter().filter(|own| own.merge_key() == item.merge_key());
                match namesakes().next() {
                    Some(own) if namesakes().count() == 1 => self.compare(&item_path(position), *own, *item),
                    None if !self.old_is_partial && !has_unknown_key => {
                        self.add(&item_path(position), old.without_value(), *item);
                    }
                    _ => {}
                }
            }
        } else if before.len() == after.len() {
            for (position, (own, item)) in before.into_iter().zip(after).enumerate() {
                self.compare(&item_path(position), own, item);
            }
        } else {
            let is_alike = |(own, item): &(&Stored, &Stored)| {
                own.merge_key().unwrap_or(own.value) == item.merge_key().unwrap_or(item.value)
            };
            let position = before.iter().zip(&after).take_while(is_alike).count();
            if before.len() < after.len() {
                self.add(&item_path(position), old.without_value(), after[position]);
            } else {
                self.add(&item_path(position), before[position], new.without_value());
            }
        }
    }

    fn add(&mut self, path: &str, old: Stored<'a, 'v>, new: Stored<'a, 'v>) {
        self.found.push(Difference { path: path.to_owned(), old, new });
    }
}

/// Whether one of the values must have the wrong type. A port may go from a number to a name, but a
/// number in quotes is a mistake.
fn differ_in_type(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Null, _) | (_, Value::Null) => false,
        (Value::Number(_), Value::String(text)) | (Value::String(text), Value::Number(_)) => {
            text.parse::<f64>().is_ok()
        }
        _ => discriminant(old) != discriminant(new),
    }
}

fn is_same_amount(path: &str, old: &Value, new: &Value) -> bool {
    let amount = |value: &Value| Quantity::parse(value.as_str()?);
    path.split('.').skip(1).any(|key| QUANTITY_KEYS.contains(&key))
        && amount(old).is_some()
        && amount(old) == amount(new)
}
