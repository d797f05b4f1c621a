//! Assembles a tree from nodes in document order: keys, aliases and the limits on them.

use foldhash::HashMap;

use super::{
    NodeId, Span, Tree, Value,
    mapping::{self, MERGE_KEY},
    problem::Problem,
    scalar,
    tree::{Data, Run, Slot},
};

const MAX_DEPTH: usize = 512;
const MAX_EXPANSION: usize = 100;
const EXPANSION_FLOOR: usize = 100_000;
/// A long string counts as several nodes, or aliases to it could still fill the memory.
const BYTES_PER_NODE: usize = 64;
const MAX_RESERVED_BYTES: usize = 16 << 10;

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
        // Room for a typical manifest spares the many small steps by which a vector grows.
        let bytes = (document.end - document.start).min(MAX_RESERVED_BYTES);
        let tree = Tree {
            span: document,
            slots: Vec::with_capacity(bytes / 8),
            entries: Vec::with_capacity(bytes / 16),
            strings: String::with_capacity(bytes),
            ..Tree::default()
        };
        Self { tree, open: Vec::with_capacity(16), children: Vec::with_capacity(64), ..Self::default() }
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

    /// The same for a string with no anchor, which most nodes are.
    #[inline]
    pub fn plain_string(&mut self, text: &str, span: Span) {
        let (data, size) = (self.string(text), 1 + text.len() / BYTES_PER_NODE);
        let id = self.push(data, span);
        self.written_size += size;
        self.expanded_size += size;
        self.adopt(id, 0, span);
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
            Collection::Map => {
                mapping::store(&mut self.tree, self.children[open.first_child..].as_chunks().0)?
            }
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
        self.tree.repeats.sort_unstable_by_key(|[_, last]| *last);
        self.tree.overridden.sort_by_key(|entry| entry.by);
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

    #[inline]
    fn attach(&mut self, node: Finished, span: Span) -> Result<(), Problem> {
        let is_text = matches!(self.tree.slots[node.id.0 as usize].data, Data::Str(_));
        let id = if !is_text && self.expects_key() { self.string_key(node.id, span)? } else { node.id };
        self.adopt(id, node.height, span);
        Ok(())
    }

    /// Makes a node the next child of the innermost collection.
    #[inline]
    fn adopt(&mut self, id: NodeId, height: usize, span: Span) {
        self.children.push(id);
        if let Some(parent) = self.open.last_mut() {
            parent.span.end = parent.span.end.max(span.end);
            parent.tallest_child = parent.tallest_child.max(height);
        }
    }

    /// JSON has only string keys, so kubectl prints the others.
    #[cold]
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
