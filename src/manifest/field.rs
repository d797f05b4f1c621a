//! A cursor into an object, which is how the model and the rules read manifests.

use serde::de::DeserializeOwned;

use super::{Answer, Object, Place, is_placeholder};
use crate::yaml::{Node, NodeId};

/// A field, written or not. Its getters give `None` for what can't be known: a placeholder, a
/// value of the wrong type, or a default that a fragment may not end up with.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    object: &'a Object,
    /// The field's value, or that of its nearest written ancestor.
    node: Node<'a>,
    key: Option<Node<'a>>,
    written: bool,
}

impl<'a> Field<'a> {
    pub(super) fn root(object: &'a Object) -> Self {
        Self { object, node: object.node(), key: None, written: true }
    }

    pub(super) fn child(self, key: Option<Node<'a>>, node: Node<'a>) -> Self {
        Self { node, key, written: true, ..self }
    }

    #[inline]
    pub fn get(self, key: &str) -> Self {
        match self.written_node().and_then(|node| node.entry(key)) {
            Some((key, node)) => self.child(Some(key), node),
            None => Self { written: false, ..self },
        }
    }

    /// The field at a dotted path. Use [`Self::get`] for a key that holds dots.
    pub fn at(self, path: &str) -> Self {
        let (mut field, mut rest) = (self, path);
        // Quicker than `split` on paths this short, and most end early at a field that isn't written.
        while let Some(dot) = rest.bytes().position(|byte| byte == b'.').filter(|_| field.written) {
            (field, rest) = (field.get(&rest[..dot]), &rest[dot + 1..]);
        }
        field.get(rest)
    }

    pub fn items(self) -> impl Iterator<Item = Self> + use<'a> {
        let items = self.node.items().take(if self.written { usize::MAX } else { 0 });
        items.map(move |node| self.child(None, node))
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let entries = self.node.entries().take(if self.written { usize::MAX } else { 0 });
        entries.map(move |(key, node)| (key.as_str().unwrap_or_default(), self.child(Some(key), node)))
    }

    /// The entries that this mapping spells out, and that lost to `entry`: to a repeat, or to a merge.
    pub fn overridden_by(self, entry: Self) -> impl Iterator<Item = Self> + use<'a> {
        let lost = entry.key.into_iter().flat_map(move |key| self.node.overridden_by(key));
        lost.map(move |(key, node)| self.child(Some(key), node))
    }

    /// The items of a list that are text, placeholders included.
    pub fn strings(self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.items().filter_map(Self::raw)
    }

    pub fn object(self) -> &'a Object {
        self.object
    }

    /// The value, unless the field is absent or null, which Kubernetes reads alike.
    pub fn node(self) -> Option<Node<'a>> {
        (self.written && !self.node.is_null()).then_some(self.node)
    }

    /// The value, even if it is null.
    pub fn written_node(self) -> Option<Node<'a>> {
        self.written.then_some(self.node)
    }

    pub fn key_node(self) -> Option<Node<'a>> {
        self.key.filter(|_| self.written)
    }

    /// Whether the key appears, even with a null value.
    pub fn is_written(self) -> bool {
        self.written
    }

    pub fn is_set(self) -> bool {
        self.node().is_some()
    }

    /// This field if it is set, else `other`.
    pub fn or(self, other: Self) -> Self {
        if self.is_set() { self } else { other }
    }

    /// Whether the object reaches the cluster without this field.
    pub fn is_absent(self) -> Answer {
        let under_a_scalar = !self.written && !self.node.is_map() && !self.node.is_null();
        if self.is_set() {
            Answer::No
        } else if under_a_scalar || self.object.is_fragment() {
            Answer::Unknown
        } else {
            Answer::Yes
        }
    }

    /// Whether the object reaches the cluster with no items or entries here.
    pub fn is_empty(self) -> Answer {
        match self.node() {
            None => self.is_absent(),
            Some(node) if node.items().next().is_some() => Answer::No,
            Some(node) if node.entries().next().is_some() => Answer::No,
            Some(node) if (node.is_seq() || node.is_map()) && !self.object.is_fragment() => Answer::Yes,
            Some(_) => Answer::Unknown,
        }
    }

    /// The text as written, even if it is a placeholder.
    pub fn raw(self) -> Option<&'a str> {
        self.written_node()?.as_str()
    }

    /// The value's own characters in the text, with any quotes.
    pub fn spelling(self) -> Option<&'a str> {
        self.spelling_of(self.node()?)
    }

    pub fn key_spelling(self) -> Option<&'a str> {
        self.spelling_of(self.key_node()?)
    }

    fn spelling_of(self, node: Node) -> Option<&'a str> {
        let span = Some(node.definition()).filter(|it| !it.id().is_added())?.span();
        self.object.source().text().get(span.start..span.end)
    }

    pub fn text(self) -> Option<&'a str> {
        self.raw().filter(|text| !is_placeholder(text))
    }

    pub fn bool(self) -> Option<bool> {
        self.node()?.as_bool()
    }

    pub fn int(self) -> Option<i64> {
        self.node()?.as_int()
    }

    /// An empty text gets the default too, as it does in the API server.
    pub fn text_or(self, default: &'a str) -> Option<&'a str> {
        let text = self.or_default(Self::text, default)?;
        Some(if text.is_empty() { default } else { text })
    }

    pub fn int_or(self, default: i64) -> Option<i64> {
        self.or_default(Self::int, default)
    }

    pub fn or_default<T>(self, read: impl FnOnce(Self) -> Option<T>, default: T) -> Option<T> {
        if self.is_absent().is_yes() { Some(default) } else { read(self) }
    }

    pub fn deserialize<T: DeserializeOwned>(self) -> Option<T> {
        self.node()?.deserialize()
    }

    /// As JSON with its keys in order, so that equal values give equal text.
    pub fn canonical(self) -> String {
        let mut value = self.deserialize::<serde_json::Value>().unwrap_or_default();
        value.sort_all_objects();
        value.to_string()
    }

    /// Whether both are unset, or hold equal values.
    pub fn same_value(self, other: Field) -> bool {
        match (self.node(), other.node()) {
            (Some(own), Some(other)) => own.same_value(other),
            (own, other) => own.is_none() && other.is_none(),
        }
    }

    /// Where to point. A field that isn't written is shown at its parent's key.
    pub fn place(self) -> Place {
        let (key, node) = self.written_ids();
        Place::new(self.object.as_written().clone(), key, node)
    }

    /// Its own value, or that of its nearest ancestor that is there.
    pub(super) fn nearest_node(self) -> Node<'a> {
        self.node
    }

    /// The key and the value to point at. What a mutation added has neither in the text.
    pub(super) fn written_ids(self) -> (Option<NodeId>, NodeId) {
        let written = self.object.written_places().and_then(|all| all.get(&self.node.id()));
        written.copied().unwrap_or((self.key.map(Node::id), self.node.id()))
    }
}
