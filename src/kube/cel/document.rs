//! An object that expressions read, converted to CEL values once, with the path to each of its fields.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::value::{Key, Value};
use crate::manifest::Step;

/// A cheap handle. A placeholder in it is unknown, and so is whatever depends on that.
#[derive(Clone)]
pub struct Document(Rc<(Value, OnceCell<Outline>)>);

/// A field's position in its document's outline.
pub type FieldId = usize;

/// A document's fields in pre-order. It is built only to locate a violation.
#[derive(Default)]
pub struct Outline {
    fields: Vec<Entry>,
    /// Traces a value back to its field. A value keeps its address through `filter`, `+` and `variables`.
    by_address: HashMap<Address, FieldId>,
}

struct Entry {
    parent: FieldId,
    key: Key,
    value: Value,
    /// The id after its last descendant.
    end: FieldId,
}

pub type Address = *const ();

pub fn address(value: &Value) -> Option<Address> {
    match value {
        Value::Text(text) => Some(Arc::as_ptr(text).cast()),
        Value::Partial(partial) => Some(Rc::as_ptr(partial).cast()),
        Value::List(items) => Some(Rc::as_ptr(items).cast()),
        Value::Map(entries) => Some(Rc::as_ptr(entries).cast()),
        _ => None,
    }
}

impl Document {
    pub fn of(json: &serde_json::Value) -> Self {
        Self::holding(Value::from_json(json, 0))
    }

    /// A document of which nothing is known. `what` describes it, for messages.
    pub fn unknown(what: &str) -> Self {
        Self::holding(Value::Unknown { what: what.into(), is_present: false })
    }

    /// A copy in which the field at the dotted `path` is unknown, and so is whether it is there.
    pub fn hiding(&self, path: &str, what: &str) -> Self {
        Self::holding(hidden(Some(self.value()), path.split('.'), Self::unknown(what).value().clone()))
    }

    pub(super) fn holding(value: Value) -> Self {
        Self(Rc::new((value, OnceCell::new())))
    }

    pub(super) fn value(&self) -> &Value {
        &self.0.0
    }

    pub(super) fn outline(&self) -> &Outline {
        self.0.1.get_or_init(|| {
            let mut outline = Outline::default();
            outline.add(0, Key::Number(0), self.value());
            outline
        })
    }
}

fn hidden<'k>(value: Option<&Value>, mut keys: impl Iterator<Item = &'k str>, unknown: Value) -> Value {
    match (value, keys.next()) {
        (Some(Value::Map(entries)), Some(key)) => {
            let (mut entries, key) = ((***entries).clone(), Key::Text(key.into()));
            let inner = hidden(entries.get(&key), keys, unknown);
            entries.insert(key, inner);
            Value::map(entries)
        }
        (Some(other), Some(_)) => other.clone(),
        _ => unknown,
    }
}

impl Outline {
    fn add(&mut self, parent: FieldId, key: Key, value: &Value) {
        let id = self.fields.len();
        self.fields.push(Entry { parent, key, value: value.clone(), end: id });
        self.by_address.extend(address(value).map(|address| (address, id)));
        match value {
            Value::Map(entries) => entries.iter().for_each(|(key, inner)| self.add(id, key.clone(), inner)),
            Value::List(items) => {
                items.iter().zip(0..).for_each(|(it, at)| self.add(id, Key::Number(at), it))
            }
            _ => {}
        }
        self.fields[id].end = self.fields.len();
    }

    pub fn at(&self, address: Address) -> Option<FieldId> {
        self.by_address.get(&address).copied()
    }

    /// The ids of the field and its descendants.
    pub fn span(&self, id: FieldId) -> Range<FieldId> {
        id..self.fields[id].end
    }

    pub fn children(&self, id: FieldId) -> impl Iterator<Item = FieldId> {
        let within = move |child: FieldId| (child < self.fields[id].end).then_some(child);
        std::iter::successors(within(id + 1), move |child| within(self.fields[*child].end))
    }

    pub fn child(&self, id: FieldId, key: &Key) -> Option<FieldId> {
        self.children(id).find(|child| self.fields[*child].key == *key)
    }

    /// The list that has this field as an item.
    pub fn list_of(&self, id: FieldId) -> Option<FieldId> {
        Some(self.fields[id].parent)
            .filter(|parent| id > 0 && matches!(self.fields[*parent].value, Value::List(_)))
    }

    pub fn steps(&self, id: FieldId) -> Vec<Step> {
        let upwards = std::iter::successors(Some(id), |id| Some(self.fields[*id].parent));
        let step = |id: FieldId| match &self.fields[id] {
            Entry { key: Key::Number(index), value, .. } => {
                Step::Item { index: *index as usize, name: name_of(value) }
            }
            Entry { key, .. } => Step::Key(key.spelt()),
        };
        let mut steps: Vec<_> = upwards.take_while(|id| *id > 0).map(step).collect();
        steps.reverse();
        steps
    }

    /// The value of the field `id` without its `removed` descendants. The lists and maps that have to be
    /// copied for that are added to `rebuilt`.
    pub fn without(
        &self,
        id: FieldId,
        removed: &BTreeSet<FieldId>,
        rebuilt: &mut Vec<(Address, FieldId)>,
    ) -> Value {
        let value = &self.fields[id].value;
        if removed.range(self.span(id)).next().is_none() {
            return value.clone();
        }
        let kept = self.children(id).filter(|child| !removed.contains(child));
        let kept = kept.map(|child| (self.fields[child].key.clone(), self.without(child, removed, rebuilt)));
        let value = match value {
            Value::List(_) => Value::list(kept.map(|(_, item)| item)),
            _ => Value::map(kept.collect()),
        };
        rebuilt.extend(address(&value).map(|address| (address, id)));
        value
    }
}

fn name_of(item: &Value) -> Option<String> {
    let Value::Map(fields) = item else { return None };
    let Value::Text(name) = fields.get(&Key::Text("name".into()))? else { return None };
    Some(name.to_string())
}
