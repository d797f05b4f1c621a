//! What a rule would change, and the edits to the text that do so.

use serde_json::{Map, Value};

use crate::manifest::{Field, Place};
use crate::source::Location;
use crate::yaml::Span;

/// Changes to fields, as a rule states them.
#[derive(Clone, Debug)]
pub struct Remedy {
    pub title: String,
    /// Whether it only makes the manifest do what it evidently means.
    pub is_safe: bool,
    pub changes: Vec<(Place, Change)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Replace(Value),
    /// Written with a leading zero, except in JSON.
    ReplaceWithOctal(i64),
    /// The value, or the key, becomes the text that it is spelt as.
    Quote,
    QuoteKey,
    Insert(Map<String, Value>),
    Rename(String),
    Remove,
}

/// A remedy as edits to files that may be edited.
#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    pub is_safe: bool,
    pub edits: Vec<Edit>,
    pub writes_a_secret: bool,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub location: Location,
    pub text: String,
    /// The span of the key or value that it changes, and the intended change. A second edit that serves the
    /// same change has none.
    pub intent: Option<(Span, Change)>,
}

impl Remedy {
    pub fn safe(title: impl Into<String>) -> Self {
        Self { title: title.into(), is_safe: true, changes: Vec::new() }
    }

    /// A safe remedy that replaces a typo with the text that was evidently meant.
    pub fn write(field: Field, meant: impl Into<String>) -> Self {
        let meant = meant.into();
        Self::safe(format!("write {meant}")).with(field, Change::Replace(meant.into()))
    }

    /// Puts the nearest of `candidates` in place of a name that leads nowhere, if one is near.
    pub fn guess<'a>(field: Field, candidates: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let near = crate::text::nearest(field.raw()?, candidates)?;
        Some(Self { is_safe: false, ..Self::write(field, near) })
    }

    /// An unsafe remedy: one of several answers, or one with a cost.
    pub fn choice(title: impl Into<String>) -> Self {
        Self { is_safe: false, ..Self::safe(title) }
    }

    /// `field` must be written.
    pub fn with(mut self, field: Field, change: Change) -> Self {
        self.changes.push((field.place(), change));
        self
    }

    /// Makes the written `field` hold `value`. Mappings are merged, and keep their other keys.
    pub fn merge(self, field: Field, value: Value) -> Self {
        match value {
            Value::Object(entries) if field.node().is_some_and(|node| node.is_map()) => {
                let (written, new): (Map<_, _>, Map<_, _>) =
                    entries.into_iter().partition(|(key, _)| field.get(key).is_written());
                let merged =
                    written.into_iter().fold(self, |all, (key, value)| all.merge(field.get(&key), value));
                if new.is_empty() { merged } else { merged.with(field, Change::Insert(new)) }
            }
            _ if field.deserialize::<Value>().as_ref() == Some(&value) => self,
            _ => self.with(field, Change::Replace(value)),
        }
    }
}

impl Edit {
    pub fn is_same(&self, other: &Self) -> bool {
        let key = |edit: &Self| (edit.location.source.path.clone(), edit.location.span, edit.text.clone());
        key(self) == key(other)
    }
}
