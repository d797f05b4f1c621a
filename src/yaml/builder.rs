//! Assembles a tree from nodes in document order: keys, merges, aliases and the limits on them.

use std::collections::HashMap;

use super::{
    Node, NodeId, Span, Tree, Value,
    problem::Problem,
    scalar,
    tree::{Data, MAX_UNINDEXED_ENTRIES, Run, Slot},
};

const MAX_DEPTH: usize = 512;
const MAX_EXPANSION: usize = 100;
const EXPANSION_FLOOR: usize = 100_000;
/// A long string counts as several nodes, or aliases to it could still fill the memory.
const BYTES_PER_NODE: usize = 64;
/// Holds the place of a `<<` key until its mapping closes.
const MERGE_KEY: NodeId = NodeId(u32::MAX);

#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    Seq,
    Map,
}

/// A finished node, with what an alias to it would add to the document.
#[derive(Clone, Copy)]
struct Finished {
    id: NodeId,
    size: usize,
    height: usize,
}

struct Open {
    collection: Collection,
    id: NodeId,
    span: Span,
    anchor: Option<String>,
    first_child: usize,
    expanded_before: usize,
    tallest_child: usize,
}

#[derive(Default)]
pub struct Builder {
    tree: Tree,
    open: Vec<Open>,
    /// The children so far of every open collection. A mapping's alternate key and value.
    children: Vec<NodeId>,
    /// `None` while the anchored collection is still open.
    anchors: HashMap<String, Option<Finished>>,
    written_size: usize,
    expanded_size: usize,
}

impl Builder {
    pub fn new(document: Span) -> Self {
        Self { tree: Tree { span: document, ..Tree::default() }, ..Self::default() }
    }

    pub fn expects_key(&self) -> bool {
        self.open.last().is_some_and(|open| {
            open.collection == Collection::Map && (self.children.len() - open.first_child).is_multiple_of(2)
        })
    }

    pub fn scalar(&mut self, value: Value<'_>, span: Span, anchor: Option<String>) -> Result<(), Problem> {
        let (data, size) = match value {
            Value::Str(text) => (self.string(text), 1 + text.len() / BYTES_PER_NODE),
            Value::Bool(value) => (Data::Bool(value), 1),
            Value::Int(value) => (Data::Int(value), 1),
            Value::Float(value) if !self.expects_key() => (number(value, span)?, 1),
            Value::Float(value) => (Data::Float(value), 1),
            Value::Null | Value::Seq | Value::Map => (Data::Null, 1),
        };
        let node = Finished { id: self.push(data, span), size, height: 0 };
        self.written_size += size;
        self.expanded_size += size;
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, Some(node));
        }
        self.attach(node, span)
    }

    pub fn merge_key(&mut self) {
        self.children.push(MERGE_KEY);
    }

    pub fn alias(&mut self, anchor: &str, span: Span) -> Result<(), Problem> {
        // The name is left out: an unquoted password that starts with `*` reads as an alias.
        let target = match self.anchors.get(anchor) {
            Some(Some(target)) => *target,
            Some(None) => return Err(Problem::new("this alias is inside its own anchor", span)),
            None => {
                let message = "this alias has no anchor earlier in its document: \
                               define one, or quote a value that starts with `*`";
                return Err(Problem::new(message, span));
            }
        };
        self.refuse_depth(target.height, span)?;
        self.written_size += 1;
        self.expanded_size += target.size;
        if self.expanded_size > EXPANSION_FLOOR.max(self.written_size.saturating_mul(MAX_EXPANSION)) {
            let message = format!("aliases expand this document to more than {MAX_EXPANSION} times its size");
            return Err(Problem::new(message, span));
        }
        self.tree.aliased.push(target.id);
        let id = self.push(Data::Alias(target.id), span);
        self.attach(Finished { id, ..target }, span)
    }

    pub fn open(
        &mut self,
        collection: Collection,
        span: Span,
        anchor: Option<String>,
    ) -> Result<(), Problem> {
        self.refuse_depth(1, span)?;
        if let Some(anchor) = &anchor {
            self.anchors.insert(anchor.clone(), None);
        }
        let id = self.push(Data::Null, span);
        self.open.push(Open {
            collection,
            id,
            span,
            anchor,
            first_child: self.children.len(),
            expanded_before: self.expanded_size,
            tallest_child: 0,
        });
        self.written_size += 1;
        self.expanded_size += 1;
        Ok(())
    }

    /// Ends the innermost collection: after its closing bracket, or else at its last child.
    pub fn close(&mut self, bracket_end: Option<usize>) -> Result<(), Problem> {
        let Some(open) = self.open.pop() else {
            return Ok(());
        };
        let data = match open.collection {
            Collection::Seq => self.sequence(open.first_child),
            Collection::Map => self.mapping(open.first_child)?,
        };
        self.children.truncate(open.first_child);
        let span = Span::new(open.span.start, bracket_end.unwrap_or(open.span.end));
        self.tree.slots[open.id.0 as usize] = Slot { data, span: Run::new(span.start, span.end) };
        let node = Finished {
            id: open.id,
            size: self.expanded_size - open.expanded_before,
            height: open.tallest_child + 1,
        };
        // A redefinition inside the collection came later, so it stands.
        if let Some(pending @ None) = open.anchor.and_then(|anchor| self.anchors.get_mut(&anchor)) {
            *pending = Some(node);
        }
        self.attach(node, span)
    }

    /// The tree, unless the document had no node at all.
    pub fn finish(mut self) -> Option<Tree> {
        self.tree.root = *self.children.first()?;
        self.tree.aliased.sort_unstable();
        self.tree.aliased.dedup();
        self.tree.slots.shrink_to_fit();
        self.tree.items.shrink_to_fit();
        self.tree.entries.shrink_to_fit();
        self.tree.strings.shrink_to_fit();
        Some(self.tree)
    }

    fn refuse_depth(&self, height: usize, span: Span) -> Result<(), Problem> {
        if self.open.len() + height > MAX_DEPTH {
            return Err(Problem::new(format!("nesting is more than {MAX_DEPTH} levels deep"), span));
        }
        Ok(())
    }

    fn push(&mut self, data: Data, span: Span) -> NodeId {
        self.tree.slots.push(Slot { data, span: Run::new(span.start, span.end) });
        NodeId(self.tree.slots.len() as u32 - 1)
    }

    fn string(&mut self, text: &str) -> Data {
        let start = self.tree.strings.len();
        self.tree.strings.push_str(text);
        Data::Str(Run::new(start, self.tree.strings.len()))
    }

    fn attach(&mut self, node: Finished, span: Span) -> Result<(), Problem> {
        let id = if self.expects_key() { self.string_key(node.id, span)? } else { node.id };
        self.children.push(id);
        if let Some(parent) = self.open.last_mut() {
            parent.span.end = parent.span.end.max(span.end);
            parent.tallest_child = parent.tallest_child.max(node.height);
        }
        Ok(())
    }

    /// JSON has only string keys, so kubectl prints the others.
    fn string_key(&mut self, id: NodeId, span: Span) -> Result<NodeId, Problem> {
        let text = match self.tree.node(id).value() {
            Value::Str(_) => return Ok(id),
            Value::Bool(value) => value.to_string(),
            Value::Int(value) => value.to_string(),
            Value::Float(value) => scalar::float_key(value),
            Value::Null => {
                return Err(Problem::new("a key cannot be null or empty: quote it", span));
            }
            Value::Seq => return Err(Problem::new("a key cannot be a list", span)),
            Value::Map => {
                let message = "a key cannot be a mapping: if `{{ }}` is a placeholder, render it or quote it";
                return Err(Problem::new(message, span));
            }
        };
        let data = self.string(&text);
        Ok(self.push(data, span))
    }

    fn sequence(&mut self, first_child: usize) -> Data {
        let start = self.tree.items.len();
        self.tree.items.extend(&self.children[first_child..]);
        Data::Seq(Run::new(start, self.tree.items.len()))
    }

    /// Entries apply in the order written, so a merge overrides the keys before it.
    fn mapping(&mut self, first_child: usize) -> Result<Data, Problem> {
        let children = &self.children[first_child..];
        let mut entries = Vec::with_capacity(children.len() / 2);
        for &[key, value] in children.as_chunks().0 {
            if key == MERGE_KEY {
                merge(self.tree.node(value), &mut entries)?;
            } else {
                entries.push((key, value));
            }
        }
        let tree = &mut self.tree;
        let count = entries.len();
        drop_repeated_keys(tree, &mut entries);
        if entries.len() < count {
            record_repeats(tree, children.as_chunks().0);
        }
        let by_key = tree.by_key.len() as u32;
        if entries.len() > MAX_UNINDEXED_ENTRIES {
            let mut order: Vec<u32> = (0..entries.len() as u32).collect();
            order.sort_unstable_by_key(|&at| tree.key(entries[at as usize].0));
            tree.by_key.extend(order);
        }
        let start = tree.entries.len();
        tree.entries.extend(entries);
        Ok(Data::Map { entries: Run::new(start, tree.entries.len()), by_key })
    }
}

fn number(value: f64, span: Span) -> Result<Data, Problem> {
    if !value.is_finite() {
        Err(Problem::new("infinity and NaN cannot be sent as JSON: quote the value", span))
    } else if value.fract() == 0.0 && value.abs() < i64::MAX as f64 {
        Ok(Data::Int(value as i64))
    } else {
        Ok(Data::Float(value))
    }
}

fn merge(value: Node<'_>, entries: &mut Vec<(NodeId, NodeId)>) -> Result<(), Problem> {
    let is_written_list = value.is_seq() && value.definition().id() == value.id();
    let sources = if is_written_list { value.items().collect() } else { vec![value] };
    // Of several sources the first wins, so it goes in last.
    for source in sources.into_iter().rev() {
        if !source.is_map() {
            return Err(Problem::new("`<<` merges only a mapping, or a list of mappings", source.span()));
        }
        entries.extend(source.entries().map(|(key, value)| (key.id(), value.id())));
    }
    Ok(())
}

/// Looks only at what is written, as overriding a merge is what merges are for.
fn record_repeats(tree: &mut Tree, written: &[[NodeId; 2]]) {
    let mut ends = HashMap::new();
    for &[key, value] in written.iter().filter(|[key, _]| *key != MERGE_KEY) {
        ends.entry(tree.key(key)).or_insert([(key, value); 2])[1] = (key, value);
    }
    let mut repeats: Vec<_> = ends.into_values().filter(|[first, last]| first != last).collect();
    repeats.sort_unstable();
    tree.repeats.extend(repeats);
}

/// Keeps the last entry of each key.
fn drop_repeated_keys(tree: &mut Tree, entries: &mut Vec<(NodeId, NodeId)>) {
    let key = |at: usize| tree.key(entries[at].0);
    let count = entries.len();
    let repeated: Vec<usize> = if count <= MAX_UNINDEXED_ENTRIES {
        let mut keys = [""; MAX_UNINDEXED_ENTRIES];
        (0..count).for_each(|at| keys[at] = key(at));
        (0..count).filter(|&at| keys[at + 1..count].contains(&keys[at])).collect()
    } else {
        let last: HashMap<&str, usize> = (0..count).map(|at| (key(at), at)).collect();
        (0..count).filter(|&at| last[key(at)] != at).collect()
    };
    tree.overridden.extend(repeated.iter().map(|&at| entries[at].1));
    let mut positions = 0..;
    entries.retain(|_| positions.next().is_some_and(|at| repeated.binary_search(&at).is_err()));
}
