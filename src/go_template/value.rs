//! Go's values, with as much of their types as a template can observe.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use super::{Result, over_limit, unknown};

pub const ANY_LIST: &str = "[]interface {}";
pub const STRING_LIST: &str = "[]string";
pub const ANY_MAP: &str = "map[string]interface {}";
pub const STRING_MAP: &str = "map[string]string";
/// What `semver` returns. Only its fields are modelled.
pub const VERSION: &str = "*semver.Version";
pub const MAX_SIZE: usize = 4 << 20;
/// The cost of a value or of a step, in bytes.
pub const UNIT: usize = 16;

#[derive(Clone)]
pub enum Value {
    /// No value at all. Unlike with `Nil`, asking for a field of it is no error by default.
    Missing,
    Nil,
    Bool(bool),
    Int(i64),
    Int64(i64),
    Float(f64),
    Text(Arc<str>),
    List(Arc<List>),
    Map(Arc<Map>),
}

pub struct List {
    pub items: Vec<Value>,
    pub go_type: &'static str,
    /// A nil slice, which is `null` in JSON.
    pub is_nil: bool,
    /// Whether Go leaves the order of the items to chance.
    pub shuffled: bool,
}

pub type Entries = BTreeMap<Arc<str>, Value>;

pub struct Map {
    entries: RwLock<Entries>,
    pub go_type: &'static str,
    is_parameter: bool,
    /// Whether another map or list holds this one. It may then be given only scalars, which rules out cycles.
    pub nested: AtomicBool,
}

impl Map {
    pub fn entries(&self) -> RwLockReadGuard<'_, Entries> {
        self.entries.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &str) -> Option<Value> {
        self.entries().get(key).cloned()
    }

    /// Sets or removes a key, in place.
    pub fn put(&self, key: &str, value: Option<Value>) -> Result<()> {
        let value = value.map(Value::stored);
        if self.is_parameter {
            // The change would be seen by other templates, in an order that we don't know.
            return unknown("a change to the parameters");
        }
        if self.nested.load(Relaxed) && value.as_ref().is_some_and(Value::is_collection) {
            return unknown("a change to a map inside another value");
        }
        let mut entries = self.entries.write().unwrap_or_else(PoisonError::into_inner);
        match value {
            Some(value) => entries.insert(key.into(), value),
            None => entries.remove(key),
        };
        Ok(())
    }
}

impl List {
    pub fn new(go_type: &'static str, items: impl IntoIterator<Item = Value>) -> Self {
        let items = items.into_iter().map(Value::stored).collect();
        Self { items, go_type, is_nil: false, shuffled: false }
    }

    pub fn ordered(&self) -> Result<&[Value]> {
        if self.shuffled && self.items.len() > 1 {
            return unknown("the order of `keys` or `values`");
        }
        Ok(&self.items)
    }
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        List::new(ANY_LIST, items).into()
    }

    pub fn map(go_type: &'static str, entries: impl IntoIterator<Item = (Arc<str>, Self)>) -> Self {
        let entries = RwLock::new(entries.into_iter().map(|(key, value)| (key, value.stored())).collect());
        Self::Map(Arc::new(Map { entries, go_type, is_parameter: false, nested: false.into() }))
    }

    pub fn from_json(json: &serde_json::Value, strings: &[&str], is_parameter: bool) -> Self {
        use serde_json::Value as Json;
        let of_strings = strings.contains(&"");
        match json {
            Json::Null => Self::Nil,
            Json::Bool(value) => Self::Bool(*value),
            Json::Number(number) => Self::Float(number.as_f64().unwrap_or_default()),
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => {
                let items = items.iter().map(|item| Self::from_json(item, &[], is_parameter));
                List::new(if of_strings { STRING_LIST } else { ANY_LIST }, items).into()
            }
            Json::Object(entries) => {
                let entries = entries.iter().map(|(key, value)| {
                    let paths = strings.iter().map(|path| path.split_once('.').unwrap_or((path, "")));
                    let below: Vec<_> = paths.filter(|path| path.0 == key).map(|path| path.1).collect();
                    (key.as_str().into(), Self::from_json(value, &below, is_parameter).stored())
                });
                let entries = RwLock::new(entries.collect());
                let go_type = if of_strings { STRING_MAP } else { ANY_MAP };
                Self::Map(Arc::new(Map { entries, go_type, is_parameter, nested: false.into() }))
            }
        }
    }

    /// The value as an element of a map or list.
    fn stored(self) -> Self {
        if let Self::Map(map) = &self {
            map.nested.store(true, Relaxed);
        }
        if self.is_nil() { Self::Nil } else { self }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Missing | Self::Nil)
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(_))
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Missing | Self::Nil => false,
            Self::Bool(value) => *value,
            Self::Int(number) | Self::Int64(number) => *number != 0,
            Self::Float(number) => *number != 0.0,
            Self::Text(text) => !text.is_empty(),
            Self::List(list) => !list.items.is_empty(),
            Self::Map(map) => !map.entries().is_empty(),
        }
    }

    pub fn go_type(&self) -> &'static str {
        match self {
            Self::Missing | Self::Nil => "<nil>",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Int64(_) => "int64",
            Self::Float(_) => "float64",
            Self::Text(_) => "string",
            Self::List(list) => list.go_type,
            Self::Map(map) => map.go_type,
        }
    }

    /// Adds up the size that the value has when written out, and refuses one that can't be.
    pub fn measure(&self, size: &mut usize, depth: usize) -> Result<()> {
        *size += UNIT;
        if depth > 100 {
            return over_limit("a value is nested more than 100 deep");
        }
        match self {
            Self::Text(text) => *size += text.len(),
            Self::List(list) => list.ordered()?.iter().try_for_each(|item| item.measure(size, depth + 1))?,
            Self::Map(map) if map.go_type == VERSION => return unknown("semver"),
            Self::Map(map) => {
                for (key, value) in map.entries().iter() {
                    *size += key.len();
                    value.measure(size, depth + 1)?;
                }
            }
            _ => {}
        }
        fits(*size)
    }
}

/// Go's `reflect.DeepEqual`.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.go_type() == other.go_type()
            && match (self, other) {
                (Self::Bool(a), Self::Bool(b)) => a == b,
                (Self::Int(a), Self::Int(b)) | (Self::Int64(a), Self::Int64(b)) => a == b,
                (Self::Float(a), Self::Float(b)) => a == b,
                (Self::Text(a), Self::Text(b)) => a == b,
                (Self::List(a), Self::List(b)) => a.is_nil == b.is_nil && a.items == b.items,
                (Self::Map(a), Self::Map(b)) => Arc::ptr_eq(a, b) || *a.entries() == *b.entries(),
                _ => true,
            }
    }
}

macro_rules! convert {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
convert!(bool => Bool, i64 => Int64, f64 => Float, &str => Text, String => Text, List => List);

pub fn fits(size: usize) -> Result<()> {
    if size > MAX_SIZE { over_limit("a value or the output is larger than 4 MiB") } else { Ok(()) }
}

/// The work done by one render, counted in bytes. It bounds both time and memory.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn spent(&self) -> usize {
        self.0.get()
    }

    pub fn spend(&self, cost: usize) -> Result<()> {
        self.0.set(self.0.get().saturating_add(cost));
        if self.0.get() > 32 << 20 { over_limit("the template takes too many steps") } else { Ok(()) }
    }

    pub fn spend_on(&self, values: &[Value]) -> Result<()> {
        let mut size = 0;
        values.iter().try_for_each(|value| value.measure(&mut size, 0))?;
        self.spend(size)
    }
}
