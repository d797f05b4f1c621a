//! A set of labels, some of which may be unknown.

use crate::manifest::{Field, is_placeholder};

/// The value of a label that is certainly set, to something that we can't know.
const SOME_VALUE: &str = "${unknown}";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels {
    pairs: Vec<(String, String)>,
    /// Keys that may be set although they aren't listed.
    unsure_keys: Vec<&'static str>,
    /// Whether any other key at all may be set.
    open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup<'a> {
    /// The value may be a placeholder.
    Set(&'a str),
    Absent,
    Unknown,
}

impl Labels {
    pub fn of(field: Field) -> Self {
        let mut labels = Self::default();
        labels.extend(field);
        labels
    }

    pub fn unknown() -> Self {
        Self { open: true, ..Self::default() }
    }

    /// Adds the labels of `field`, over those already there.
    pub fn extend(&mut self, field: Field) {
        let is_map = field.node().is_some_and(|node| node.is_map());
        self.open |= field.object().is_fragment() || !(is_map || field.is_absent().is_yes());
        let earlier = self.pairs.len();
        for (key, value) in field.entries() {
            self.open |= is_placeholder(key);
            let value = if value.is_set() { value.raw().unwrap_or(SOME_VALUE) } else { "" };
            match self.pairs[..earlier].iter_mut().find(|(known, _)| known == key) {
                Some(pair) => value.clone_into(&mut pair.1),
                None => self.pairs.push((key.to_owned(), value.to_owned())),
            }
        }
    }

    pub fn set_default(&mut self, key: &str, value: &str) {
        if !matches!(self.get(key), Lookup::Set(_)) {
            self.pairs.push((key.to_owned(), value.to_owned()));
        }
    }

    pub fn set_to_some_value(&mut self, key: &str) {
        self.set_default(key, SOME_VALUE);
    }

    pub fn may_also_have(&mut self, keys: &[&'static str]) {
        self.unsure_keys.extend(keys);
    }

    /// These labels on the assumption that there are no others.
    pub fn closed(&self) -> Self {
        Self { pairs: self.pairs.clone(), ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn get(&self, key: &str) -> Lookup<'_> {
        match self.pairs.iter().find(|(known, _)| known == key) {
            Some((_, value)) => Lookup::Set(value),
            None if self.open || self.unsure_keys.contains(&key) || is_placeholder(key) => Lookup::Unknown,
            None => Lookup::Absent,
        }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|(key, _)| key.as_str())
    }
}
