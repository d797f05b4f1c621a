//! The value itself, and the edits that Kustomize makes to one.

use std::sync::Arc;

use super::scalar::{Scalar, Style, Tag, can_be_plain};
use crate::manifest::Place;
use crate::yaml;

#[derive(Clone)]
pub struct Value {
    pub data: Data,
    /// The field that set the value. For a mapping or a list that several patches add to, the one that
    /// created it.
    pub place: Place,
}

#[derive(Clone)]
pub enum Data {
    Scalar(Scalar),
    List(Arc<Vec<Value>>),
    /// A key may be repeated, and then its first entry counts.
    Map(Arc<Vec<Entry>>),
}

#[derive(Clone)]
pub struct Entry {
    pub key: Arc<str>,
    /// Whether the key is a string. Kustomize can't print a key that it reads as a number or the like.
    pub is_text: bool,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Scalar,
    List,
    Map,
}

impl Shape {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Scalar => "a single value",
            Self::List => "a list",
            Self::Map => "a mapping",
        }
    }
}

impl Value {
    pub fn scalar(text: &str, tag: Option<Tag>, place: Place) -> Self {
        Self { data: Data::Scalar(Scalar::new(text.into(), tag, Style::Plain)), place }
    }

    pub fn string(text: &str, place: Place) -> Self {
        Self::scalar(text, Some(Tag::Text), place)
    }

    pub fn empty(shape: Shape, place: Place) -> Self {
        match shape {
            Shape::Scalar => Self::scalar("", None, place),
            Shape::List => Self { data: Data::List(Arc::default()), place },
            Shape::Map => Self { data: Data::Map(Arc::default()), place },
        }
    }

    pub fn shape(&self) -> Shape {
        match self.data {
            Data::Scalar(_) => Shape::Scalar,
            Data::List(_) => Shape::List,
            Data::Map(_) => Shape::Map,
        }
    }

    pub fn as_scalar(&self) -> Option<&Scalar> {
        if let Data::Scalar(scalar) = &self.data { Some(scalar) } else { None }
    }

    /// The text of a scalar of any type. Empty for a mapping or a list.
    pub fn text(&self) -> &str {
        self.as_scalar().map_or("", |scalar| &scalar.text)
    }

    pub fn is_null(&self) -> bool {
        self.as_scalar().is_some_and(|scalar| scalar.tag == Some(Tag::Null))
    }

    /// Null, `{}` or `[]`.
    pub fn is_blank(&self) -> bool {
        self.is_null() || (self.as_scalar().is_none() && self.items().is_empty() && self.entries().is_empty())
    }

    pub fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { &[] }
    }

    pub fn entries(&self) -> &[Entry] {
        if let Data::Map(entries) = &self.data { entries } else { &[] }
    }

    pub fn items_mut(&mut self) -> Option<&mut Vec<Self>> {
        if let Data::List(items) = &mut self.data { Some(Arc::make_mut(items)) } else { None }
    }

    pub fn entries_mut(&mut self) -> Option<&mut Vec<Entry>> {
        if let Data::Map(entries) = &mut self.data { Some(Arc::make_mut(entries)) } else { None }
    }

    /// Its items, or the values of its entries.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.entries().iter().map(|entry| &entry.value))
    }

    pub fn children_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        let (items, entries): (&mut [_], &mut [_]) = match &mut self.data {
            Data::Scalar(_) => (&mut [], &mut []),
            Data::List(items) => (Arc::make_mut(items).as_mut_slice(), &mut []),
            Data::Map(entries) => (&mut [], Arc::make_mut(entries).as_mut_slice()),
        };
        items.iter_mut().chain(entries.iter_mut().map(|entry| &mut entry.value))
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.entries().iter().position(|entry| *entry.key == *key)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        Some(&self.entries()[self.position(key)?].value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let position = self.position(key)?;
        Some(&mut self.entries_mut()?[position].value)
    }

    /// Empty if the entry is absent or null.
    pub fn text_of(&self, key: &str) -> &str {
        self.get(key).filter(|value| !value.is_null()).map_or("", Self::text)
    }

    /// The entry of a mapping. An absent one is created empty, with `place` as its origin.
    pub fn get_or_create(&mut self, key: &str, shape: Shape, place: &Place) -> Option<&mut Self> {
        if self.position(key).is_none() {
            self.set(key, Self::empty(shape, place.clone()));
        }
        self.get_mut(key)
    }

    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let position = self.position(key)?;
        Some(self.entries_mut()?.remove(position).value)
    }

    /// Does nothing unless this is a mapping.
    pub fn set(&mut self, key: &str, value: Self) {
        match self.get_mut(key) {
            Some(old) => old.assign(value),
            None => self.add(key.into(), value),
        }
    }

    /// Adds a key that the mapping doesn't have yet. The key gets no quotes.
    pub fn add(&mut self, key: Arc<str>, value: Value) {
        self.append(Entry { is_text: Tag::of_plain(&key) == Tag::Text, key, value });
    }

    /// Adds an entry. A string value that would read as another type gains quotes.
    pub fn append(&mut self, mut entry: Entry) {
        if let Data::Scalar(scalar @ Scalar { style: Style::Plain, .. }) = &mut entry.value.data {
            let is_misread = !scalar.text.is_empty() && !yaml::reads_as_text(&scalar.text);
            scalar.style = Style::quoted_if(scalar.is_text() && is_misread);
        }
        self.entries_mut().into_iter().zip([entry]).for_each(|(entries, entry)| entries.push(entry));
    }

    /// Replaces the value. A scalar keeps the old one's style and alias.
    pub fn assign(&mut self, mut value: Self) {
        if let Data::Scalar(scalar) = &mut value.data {
            (scalar.style, scalar.alias) =
                self.as_scalar().map(|old| (old.style, old.alias.clone())).unwrap_or_default();
        }
        *self = value;
    }

    /// Gives a scalar another text and no tag, and keeps its place.
    pub fn rewrite(&mut self, text: &str) {
        self.assign(self.derived(text, None, self.place.clone()));
    }

    /// A scalar whose `text` is made from this value's, and so is secret if this one is.
    pub fn derived(&self, text: &str, tag: Option<Tag>, place: Place) -> Self {
        let scalar = Scalar { is_secret: self.holds_secret(), ..Scalar::new(text.into(), tag, Style::Plain) };
        Self { data: Data::Scalar(scalar), place }
    }

    pub fn mark_secret(&mut self) {
        if let Data::Scalar(scalar) = &mut self.data {
            scalar.is_secret = true;
        }
        self.children_mut().for_each(Self::mark_secret);
    }

    pub fn holds_secret(&self) -> bool {
        self.as_scalar().is_some_and(|scalar| scalar.is_secret) || self.children().any(Self::holds_secret)
    }

    /// Converts the value to JSON and back, in place. The error is the place of a scalar whose text doesn't
    /// fit its tag.
    pub fn settle(&mut self) -> Result<(), Place> {
        if let Data::Scalar(scalar) = &mut self.data {
            let (tag, text) = scalar.settled().ok_or_else(|| self.place.clone())?;
            let style = Style::quoted_if(tag == Tag::Text && !can_be_plain(&text));
            let text = if *text == *scalar.text { scalar.text.clone() } else { text.into() };
            *scalar = Scalar { is_secret: scalar.is_secret, ..Scalar::new(text, Some(tag), style) };
        }
        self.children_mut().try_for_each(Self::settle)
    }

    /// With its keys sorted, as Go writes them.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.data {
            Data::Scalar(scalar) => match scalar.settled() {
                Some((Tag::Text, text)) => text.into(),
                settled => settled.and_then(|(_, text)| text.parse().ok()).unwrap_or_default(),
            },
            Data::List(items) => items.iter().map(Self::to_json).collect(),
            Data::Map(entries) => {
                let mut map: serde_json::Map<_, _> =
                    entries.iter().map(|entry| (entry.key.to_string(), entry.value.to_json())).collect();
                map.sort_keys();
                map.into()
            }
        }
    }

    /// About how many bytes it prints as.
    pub fn size(&self) -> usize {
        const OVERHEAD: usize = 16;
        let keys: usize = self.entries().iter().map(|entry| entry.key.len()).sum();
        OVERHEAD + keys + self.text().len() + self.children().map(Self::size).sum::<usize>()
    }

    pub fn depth(&self) -> usize {
        self.children().map(|child| child.depth() + 1).max().unwrap_or_default()
    }
}
