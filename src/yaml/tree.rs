//! One decoded document, stored flat.

use foldhash::HashMap;

use super::{Node, Span};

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

    pub fn range(self) -> std::ops::Range<usize> {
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

/// An entry that lost to a later one with its key.
#[derive(Clone, Copy, Debug)]
pub struct Overridden {
    pub key: NodeId,
    pub value: NodeId,
    /// The key of the entry that counts.
    pub by: NodeId,
}

/// One document.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub(super) slots: Vec<Slot>,
    /// Takes the place of `slots` in what [`Self::extract`] gives, whose ids have gaps. It also holds
    /// the nodes that are added to a copy.
    pub(super) extracted: HashMap<NodeId, Slot>,
    pub(super) items: Vec<NodeId>,
    pub(super) entries: Vec<Entry>,
    pub(super) by_key: Vec<u32>,
    pub(super) overridden: Vec<Overridden>,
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
        self.overridden.iter().map(|entry| self.node(entry.value))
    }

    /// Those that lost to the entry with this key, in the order written.
    pub fn overridden_by(&self, key: NodeId) -> &[Overridden] {
        let from = &self.overridden[self.overridden.partition_point(|entry| entry.by < key)..];
        &from[..from.partition_point(|entry| entry.by == key)]
    }

    /// The keys and values of all its mappings. To scan them is far quicker than to walk the tree.
    pub fn all_entries(&self) -> impl Iterator<Item = (&str, Node<'_>)> {
        self.entries.iter().map(|entry| (self.key(entry.key), self.node(entry.value)))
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
        self.set(id, Data::Str(Run::new(start, self.strings.len())));
    }

    /// Takes the entry or item whose value is `child` out of `parent`. Every node keeps its id.
    pub fn remove(&mut self, parent: NodeId, child: NodeId) {
        let parent = self.node(parent).definition().id();
        match self.slot(parent).data {
            Data::Seq(items) => {
                let start = self.items.len();
                let kept: Vec<_> =
                    self.items[items.range()].iter().copied().filter(|item| *item != child).collect();
                self.items.extend(kept);
                self.set(parent, Data::Seq(Run::new(start, self.items.len())));
            }
            Data::Map { entries, .. } => {
                let kept = self.entries[entries.range()].iter().copied().filter(|entry| entry.value != child);
                let data = self.store_entries(kept.collect());
                self.set(parent, data);
            }
            _ => {}
        }
    }

    pub(super) fn store_entries(&mut self, entries: Vec<Entry>) -> Data {
        let (start, by_key) = (self.entries.len(), self.by_key.len() as u32);
        let mut order: Vec<_> = (0..entries.len() as u32).collect();
        order.sort_by_key(|at| self.key(entries[*at as usize].key));
        self.by_key.extend(order);
        self.entries.extend(entries);
        Data::Map { entries: Run::new(start, self.entries.len()), by_key }
    }

    #[inline]
    pub(super) fn slot(&self, id: NodeId) -> &Slot {
        match self.slots.get(id.0 as usize) {
            Some(slot) => slot,
            None => self.extracted_slot(id),
        }
    }

    #[cold]
    fn extracted_slot(&self, id: NodeId) -> &Slot {
        &self.extracted[&id]
    }

    pub(super) fn set(&mut self, id: NodeId, data: Data) {
        if let Some(slot) = self.slots.get_mut(id.0 as usize).or(self.extracted.get_mut(&id)) {
            slot.data = data;
        }
    }

    /// What the node holds, or what it is an alias for.
    #[inline]
    pub(super) fn data(&self, id: NodeId) -> Data {
        match self.slot(id).data {
            Data::Alias(target) => self.slot(target).data,
            data => data,
        }
    }

    /// The entry of the mapping `map` that has `key`.
    pub(super) fn find(&self, map: NodeId, key: &str, digest: KeyDigest) -> Option<&Entry> {
        let Data::Map { entries, by_key } = self.data(map) else { return None };
        let entries = &self.entries[entries.range()];
        if entries.len() > MAX_UNINDEXED_ENTRIES {
            return self.find_by_order(entries, by_key, key);
        }
        entries.iter().find(|entry| entry.digest == digest && self.is_key(entry.key, key))
    }

    #[inline(never)]
    fn is_key(&self, id: NodeId, key: &str) -> bool {
        matches!(self.data(id), Data::Str(run) if self.strings.as_bytes().get(run.range()) == Some(key.as_bytes()))
    }

    #[cold]
    fn find_by_order<'e>(&self, entries: &'e [Entry], by_key: u32, key: &str) -> Option<&'e Entry> {
        let order = &self.by_key[by_key as usize..][..entries.len()];
        let found = order.binary_search_by_key(&key, |&at| self.key(entries[at as usize].key));
        Some(&entries[order[found.ok()?] as usize])
    }

    #[inline]
    pub(super) fn key(&self, id: NodeId) -> &str {
        self.node(id).as_str().unwrap_or_default()
    }
}
