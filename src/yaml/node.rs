//! The handle through which a tree is read.

use std::fmt;

use serde::de::DeserializeOwned;

use super::Span;
use super::tree::{Data, Entry, KeyDigest, NodeId, Slot, Tree};

/// What a node holds. A whole number is an `Int` however it was written, as it is once sent as JSON.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(&'a str),
    Seq,
    Map,
}

/// A place in a tree. An alias has a span of its own, and otherwise reads as what it refers to.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    pub(super) id: NodeId,
}

/// How much a document holds, known without a walk of it.
pub struct Bulk<'a> {
    /// The text of all its strings and keys.
    pub strings: &'a str,
    pub nodes: usize,
    /// How many of the nodes are numbers.
    pub numbers: usize,
}

impl<'a> Node<'a> {
    pub fn id(self) -> NodeId {
        self.id
    }

    pub fn span(self) -> Span {
        let range = self.slot().span.range();
        Span::new(range.start, range.end)
    }

    /// Where the value is written out: the anchored node for an alias, else the node itself.
    pub fn definition(self) -> Node<'a> {
        match self.slot().data {
            Data::Alias(target) => self.tree.node(target),
            _ => self,
        }
    }

    /// Whether an alias repeats it, on its own or as part of something.
    pub fn is_shared(self) -> bool {
        self.tree.aliased.iter().any(|id| {
            let (anchored, own) = (self.tree.node(*id).span(), self.span());
            anchored.start <= own.start && own.end <= anchored.end
        })
    }

    #[inline]
    pub fn value(self) -> Value<'a> {
        match self.data() {
            // An alias never points at another.
            Data::Null | Data::Alias(_) => Value::Null,
            Data::Bool(value) => Value::Bool(value),
            Data::Int(value) => Value::Int(value),
            Data::Float(value) => Value::Float(value),
            Data::Str(run) => Value::Str(&self.tree.strings[run.range()]),
            Data::Seq(_) => Value::Seq,
            Data::Map { .. } => Value::Map,
        }
    }

    pub fn is_null(self) -> bool {
        matches!(self.data(), Data::Null)
    }

    pub fn is_map(self) -> bool {
        matches!(self.data(), Data::Map { .. })
    }

    pub fn is_seq(self) -> bool {
        matches!(self.data(), Data::Seq(_))
    }

    #[inline]
    pub fn as_str(self) -> Option<&'a str> {
        match self.data() {
            Data::Str(run) => Some(&self.tree.strings[run.range()]),
            _ => None,
        }
    }

    pub fn as_bool(self) -> Option<bool> {
        match self.data() {
            Data::Bool(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_int(self) -> Option<i64> {
        match self.data() {
            Data::Int(value) => Some(value),
            _ => None,
        }
    }

    /// The value under `key`, even if it is null.
    #[inline]
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        self.entry(key).map(|(_, value)| value)
    }

    /// The key's own node, and its value.
    #[inline]
    pub fn entry(self, key: &str) -> Option<(Node<'a>, Node<'a>)> {
        let Entry { key, value, .. } = *self.tree.find(self.id, key, KeyDigest::of(key))?;
        Some((self.tree.node(key), self.tree.node(value)))
    }

    /// A mapping's keys and values, with merges and repeats resolved. Every key is a string.
    pub fn entries(self) -> impl ExactSizeIterator<Item = (Node<'a>, Node<'a>)> + Clone + use<'a> {
        let tree = self.tree;
        let entries = match self.data() {
            Data::Map { entries, .. } => &tree.entries[entries.range()],
            _ => &[],
        };
        entries.iter().map(|entry| (tree.node(entry.key), tree.node(entry.value)))
    }

    pub fn items(self) -> impl ExactSizeIterator<Item = Node<'a>> + Clone + use<'a> {
        let tree = self.tree;
        let items = match self.data() {
            Data::Seq(items) => &tree.items[items.range()],
            _ => &[],
        };
        items.iter().map(|&item| tree.node(item))
    }

    /// The position, key and value of the child that most likely holds `target`: nodes are
    /// numbered in the order written, which only a merge or an alias upsets.
    pub fn child_around(self, target: NodeId) -> Option<(usize, Option<Node<'a>>, Node<'a>)> {
        let tree = self.tree;
        match self.data() {
            Data::Map { entries, .. } => {
                let entries = &tree.entries[entries.range()];
                let at = entries.partition_point(|entry| entry.key <= target).checked_sub(1)?;
                Some((at, Some(tree.node(entries[at].key)), tree.node(entries[at].value)))
            }
            Data::Seq(items) => {
                let items = &tree.items[items.range()];
                let at = items.partition_point(|item| *item <= target).checked_sub(1)?;
                Some((at, None, tree.node(items[at])))
            }
            _ => None,
        }
    }

    /// The entries that this mapping spells out, and that lost to the one whose key is `key`.
    pub fn overridden_by(self, key: Node) -> impl Iterator<Item = (Node<'a>, Node<'a>)> + use<'a> {
        let (tree, own) = (self.tree, self.definition().span());
        let lost = tree.overridden_by(key.id).iter().map(|it| (tree.node(it.key), tree.node(it.value)));
        lost.filter(move |(key, _)| own.start <= key.span().start && key.span().end <= own.end)
    }

    /// `None` unless it is a whole document with no aliases.
    pub fn bulk(self) -> Option<Bulk<'a>> {
        let Tree { strings, slots, extracted, aliased, root, .. } = self.tree;
        (*root == self.id && aliased.is_empty() && extracted.is_empty()).then(|| {
            let numbers = slots.iter().filter(|it| matches!(it.data, Data::Int(_) | Data::Float(_))).count();
            Bulk { strings, nodes: slots.len(), numbers }
        })
    }

    /// Deep equality, whatever the order of keys.
    pub fn same_value(self, other: Node<'_>) -> bool {
        self.value() == other.value()
            && self.items().len() == other.items().len()
            && self.entries().len() == other.entries().len()
            && self.items().zip(other.items()).all(|(ours, theirs)| ours.same_value(theirs))
            && self.entries().all(|(key, ours)| {
                other.get(self.tree.key(key.id)).is_some_and(|theirs| ours.same_value(theirs))
            })
    }

    /// The node as a `T`, or `None` if it has another shape. Null reads as the zero value.
    pub fn deserialize<T: DeserializeOwned>(self) -> Option<T> {
        T::deserialize(super::deserializer::NodeDeserializer(self)).ok()
    }

    fn slot(self) -> &'a Slot {
        self.tree.slot(self.id)
    }

    #[inline]
    fn data(self) -> Data {
        self.tree.data(self.id)
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.id).field(&self.span()).finish()
    }
}
