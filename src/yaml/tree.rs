//! One decoded document, stored flat, and the handle through which it is read.

use std::fmt;

use serde::de::DeserializeOwned;

use super::Span;

/// A mapping with more entries than this also stores their order by key, for binary search.
pub(super) const MAX_UNINDEXED_ENTRIES: usize = 16;

/// Names a node within its own tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

/// A stretch of one of the tree's buffers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    start: u32,
    end: u32,
}

impl Run {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Data {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Run),
    Seq(Run),
    /// `by_key` is where the mapping's part of `Tree::by_key` starts, if it has one.
    Map {
        entries: Run,
        by_key: u32,
    },
    /// Never points at another alias.
    Alias(NodeId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub data: Data,
    pub span: Run,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub digest: KeyDigest,
    pub key: NodeId,
    pub value: NodeId,
}

/// A key's length and its two ends. Rules spend most of their time looking keys up, and this tells
/// nearly all of them apart without a look at the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct KeyDigest(u32);

impl KeyDigest {
    #[inline]
    pub fn of(key: &str) -> Self {
        let end = |byte: Option<&u8>| u32::from(byte.copied().unwrap_or_default());
        Self((key.len() as u32) << 16 | end(key.as_bytes().first()) << 8 | end(key.as_bytes().last()))
    }
}

/// One document.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub(super) slots: Vec<Slot>,
    pub(super) items: Vec<NodeId>,
    pub(super) entries: Vec<Entry>,
    pub(super) by_key: Vec<u32>,
    pub(super) overridden: Vec<NodeId>,
    pub(super) repeats: Vec<[(NodeId, NodeId); 2]>,
    /// What aliases refer to.
    pub(super) aliased: Vec<NodeId>,
    pub(super) strings: String,
    pub(super) root: NodeId,
    pub(super) span: Span,
}

impl Tree {
    pub fn root(&self) -> Node<'_> {
        self.node(self.root)
    }

    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }

    /// The document's whole piece of the text, comments included.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Values that are in the text, but lost to a repeated key or to a merge.
    pub fn overridden(&self) -> impl Iterator<Item = Node<'_>> {
        self.overridden.iter().map(|&id| self.node(id))
    }

    /// The first and the last entry of each key that one mapping spells out more than once.
    pub fn repeats_in(&self, span: Span) -> &[[(NodeId, NodeId); 2]] {
        let before =
            |offset| self.repeats.partition_point(|[_, (key, _)]| self.node(*key).span().start < offset);
        &self.repeats[before(span.start)..before(span.end)]
    }

    /// Makes a value read as `text`. Its span stays.
    pub fn overwrite(&mut self, id: NodeId, text: &str) {
        let start = self.strings.len();
        self.strings.push_str(text);
        self.slots[id.0 as usize].data = Data::Str(Run::new(start, self.strings.len()));
    }

    #[inline]
    pub(super) fn key(&self, id: NodeId) -> &str {
        self.node(id).as_str().unwrap_or_default()
    }
}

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
    tree: &'a Tree,
    id: NodeId,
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
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        self.entry(key).map(|(_, value)| value)
    }

    /// The key's own node, and its value.
    pub fn entry(self, key: &str) -> Option<(Node<'a>, Node<'a>)> {
        let Data::Map { entries, by_key } = self.data() else {
            return None;
        };
        let tree = self.tree;
        let entries = &tree.entries[entries.range()];
        let Entry { key, value, .. } = if entries.len() <= MAX_UNINDEXED_ENTRIES {
            let digest = KeyDigest::of(key);
            *entries.iter().find(|entry| entry.digest == digest && tree.key(entry.key) == key)?
        } else {
            let order = &tree.by_key[by_key as usize..][..entries.len()];
            let found = order.binary_search_by_key(&key, |&at| tree.key(entries[at as usize].key));
            entries[order[found.ok()?] as usize]
        };
        Some((tree.node(key), tree.node(value)))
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
        &self.tree.slots[self.id.0 as usize]
    }

    fn data(self) -> Data {
        self.definition().slot().data
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.id).field(&self.span()).finish()
    }
}
