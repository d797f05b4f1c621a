//! Values, and the ways in which an evaluation ends without one.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value as Json;

use super::budget::{BYTES_PER_STEP, MAX_DEPTH};
use super::library::Opaque;
use super::partial::Partial;
use crate::manifest::is_placeholder;

pub const PLACEHOLDER: &str = "what a placeholder stands for, or what only the cluster has";

pub type Outcome<T = Value> = Result<T, Stop>;

#[derive(Clone, Debug)]
pub enum Stop {
    Error(Arc<str>),
    Unknown(Arc<str>),
    /// Past our own bound.
    OverBudget,
    /// Past the server's cost limit. No `||` or `&&` absorbs it.
    OverCost,
}

impl Stop {
    pub fn error(message: impl Into<Arc<str>>) -> Self {
        Self::Error(message.into())
    }

    pub fn placeholder() -> Self {
        Self::Unknown(PLACEHOLDER.into())
    }

    pub fn no_overload() -> Self {
        Self::error("no such overload")
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    Text(Arc<str>),
    Bytes(Rc<[u8]>),
    List(Rc<Measured<Vec<Value>>>),
    Map(Rc<Measured<Entries>>),
    Optional(Rc<Measured<Option<Value>>>),
    Type(&'static str),
    Opaque(Rc<Opaque>),
    /// The name of its type, and a map of its fields.
    Message(Rc<(Arc<str>, Value)>),
    Partial(Rc<Partial>),
    /// Lies only inside a list, a map or a variable: to read it stops the evaluation.
    Unknown {
        what: Arc<str>,
        is_present: bool,
    },
}

pub type Entries = BTreeMap<Key, Value>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Bool(bool),
    Number(i128),
    Text(Arc<str>),
}

/// A collection with its cached [`Measure`]. Values share their parts, so a few steps can build one that
/// is too large to traverse.
#[derive(Debug)]
pub struct Measured<T> {
    contents: T,
    measure: Measure,
}

impl<T> Deref for Measured<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents
    }
}

#[derive(Clone, Debug, Default)]
pub struct Measure {
    /// The steps that it takes to traverse the value.
    pub weight: usize,
    pub depth: usize,
    pub unknown: Option<Arc<str>>,
}

impl Measure {
    pub fn around<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        let mut whole = Self { weight: 1, depth: 1, unknown: None };
        for part in values.into_iter().map(Value::measure) {
            whole.weight = whole.weight.saturating_add(part.weight);
            whole.depth = whole.depth.max(part.depth + 1);
            whole.unknown = whole.unknown.or(part.unknown);
        }
        whole
    }
}

impl Value {
    pub fn text(text: impl Into<Arc<str>>) -> Self {
        Self::Text(text.into())
    }

    pub fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let contents: Vec<_> = items.into_iter().collect();
        Self::List(Rc::new(Measured { measure: Measure::around(&contents), contents }))
    }

    pub fn map(contents: Entries) -> Self {
        let mut measure = Measure::around(contents.values());
        let keys: usize = contents.keys().map(|key| key.value().measure().weight).sum();
        measure.weight = measure.weight.saturating_add(keys);
        Self::Map(Rc::new(Measured { measure, contents }))
    }

    pub fn optional(contents: Option<Self>) -> Self {
        Self::Optional(Rc::new(Measured { measure: Measure::around(&contents), contents }))
    }

    pub fn measure(&self) -> Measure {
        let flat = |bytes| Measure { weight: 1 + bytes / BYTES_PER_STEP, depth: 0, unknown: None };
        match self {
            Self::List(list) => list.measure.clone(),
            Self::Map(map) => map.measure.clone(),
            Self::Optional(optional) => optional.measure.clone(),
            Self::Text(text) => flat(text.len()),
            Self::Bytes(bytes) => flat(bytes.len()),
            Self::Unknown { what, .. } => Measure { unknown: Some(what.clone()), ..flat(0) },
            Self::Partial(partial) => Measure { unknown: Some(PLACEHOLDER.into()), ..partial.measure() },
            Self::Message(message) => Measure::around([&message.1]),
            _ => flat(0),
        }
    }

    pub fn read(&self) -> Outcome {
        match self {
            Self::Unknown { what, .. } => Err(Stop::Unknown(what.clone())),
            known => Ok(known.clone()),
        }
    }

    pub fn truth(&self) -> Outcome<bool> {
        match self {
            Self::Bool(truth) => Ok(*truth),
            Self::Partial(_) => Err(Stop::placeholder()),
            _ => Err(Stop::no_overload()),
        }
    }

    pub fn key(&self) -> Outcome<Key> {
        match self {
            Self::Bool(truth) => Ok(Key::Bool(*truth)),
            Self::Int(number) => Ok(Key::Number((*number).into())),
            Self::Uint(number) => Ok(Key::Number((*number).into())),
            Self::Double(number) if number.fract() == 0.0 => Ok(Key::Number(*number as i128)),
            Self::Text(text) => Ok(Key::Text(text.clone())),
            Self::Partial(_) => Err(Stop::placeholder()),
            _ => Err(Stop::error("unsupported key type")),
        }
    }

    pub fn from_json(json: &Json, depth: usize) -> Self {
        let unknown = |what: &str| Self::Unknown { what: what.into(), is_present: true };
        let inner = |json| Self::from_json(json, depth + 1);
        match json {
            _ if depth > MAX_DEPTH / 2 => unknown("a value that is nested very deeply"),
            Json::Null => Self::Null,
            Json::Bool(truth) => Self::Bool(*truth),
            Json::Number(number) => match number.as_i64() {
                Some(whole) => Self::Int(whole),
                None => Self::Double(number.as_f64().unwrap_or(f64::NAN)),
            },
            Json::String(text) if is_placeholder(text) => Partial::text(text),
            Json::String(text) => Self::text(text.as_str()),
            Json::Array(items) => Self::list(items.iter().map(inner)),
            Json::Object(fields) if fields.keys().any(|key| is_placeholder(key)) => {
                unknown("a key that is a placeholder")
            }
            Json::Object(fields) => Self::map(
                fields.iter().map(|(key, json)| (Key::Text(key.as_str().into()), inner(json))).collect(),
            ),
        }
    }

    /// What is only partly known is spelt with its placeholders.
    pub fn to_json(&self) -> Outcome<Json> {
        Ok(match self {
            Self::Null => Json::Null,
            Self::Bool(truth) => (*truth).into(),
            Self::Int(number) => (*number).into(),
            Self::Uint(number) => (*number).into(),
            Self::Double(number) => (*number).into(),
            Self::Text(text) => (**text).into(),
            Self::List(items) => items.iter().map(Self::to_json).collect::<Outcome<_>>()?,
            Self::Map(entries) => {
                let fields = entries.iter().map(|(key, value)| Ok((key.spelt(), value.to_json()?)));
                Json::Object(fields.collect::<Outcome<_>>()?)
            }
            Self::Optional(inner) => {
                inner.as_ref().contents.as_ref().map_or(Ok(Json::Null), Self::to_json)?
            }
            Self::Message(message) => {
                message.1.require_type_names(&message.0)?;
                message.1.to_json()?
            }
            Self::Partial(partial) => partial.spelling().ok_or_else(Stop::placeholder)?.into(),
            Self::Unknown { what, .. } => return Err(Stop::Unknown(what.clone())),
            _ => return Err(Stop::Unknown("a result that has no form in JSON".into())),
        })
    }

    /// Within an `Object`, each message's type must be the path of the field that holds it, such as
    /// `Object.spec`. `path` is that of `self`.
    fn require_type_names(&self, path: &str) -> Outcome<()> {
        match self {
            _ if path == "JSONPatch" => Ok(()),
            Self::Message(message) if *message.0 != *path => {
                Err(Stop::error(format!("unexpected type name {}, expected {path}", message.0)))
            }
            Self::List(items) => items.iter().try_for_each(|item| item.require_type_names(path)),
            Self::Map(entries) => entries
                .iter()
                .try_for_each(|(key, it)| it.require_type_names(&format!("{path}.{}", key.spelt()))),
            _ => Ok(()),
        }
    }
}

impl Key {
    pub fn value(&self) -> Value {
        match self {
            Self::Bool(truth) => Value::Bool(*truth),
            Self::Number(number) => i64::try_from(*number).map_or(Value::Uint(*number as u64), Value::Int),
            Self::Text(text) => Value::Text(text.clone()),
        }
    }

    pub fn spelt(&self) -> String {
        match self {
            Self::Bool(truth) => truth.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.to_string(),
        }
    }
}
