//! Adds nodes to a copy of a document. They have no text of their own, so each borrows a span.

use super::tree::{Data, Entry, KeyDigest, Run, Slot};
use super::{NodeId, Span, Tree, Value};

/// Far above the ids of what is written, which a copy keeps.
const FIRST_ADDED: u32 = 1 << 31;

impl NodeId {
    pub fn is_added(self) -> bool {
        self.0 >= FIRST_ADDED
    }
}

impl Tree {
    fn add(&mut self, data: Data, span: Span) -> NodeId {
        let id = NodeId(FIRST_ADDED + self.extracted.len() as u32);
        self.extracted.insert(id, Slot { data, span: Run::new(span.start, span.end) });
        id
    }

    pub fn add_scalar(&mut self, value: Value, span: Span) -> NodeId {
        let data = match value {
            Value::Bool(value) => Data::Bool(value),
            Value::Int(value) => Data::Int(value),
            Value::Float(value) => Data::Float(value),
            Value::Str(text) => {
                self.strings.push_str(text);
                Data::Str(Run::new(self.strings.len() - text.len(), self.strings.len()))
            }
            Value::Null | Value::Seq | Value::Map => Data::Null,
        };
        self.add(data, span)
    }

    pub fn add_list(&mut self, items: &[NodeId], span: Span) -> NodeId {
        self.items.extend(items);
        self.add(Data::Seq(Run::new(self.items.len() - items.len(), self.items.len())), span)
    }

    /// Each entry is a key and its value.
    pub fn add_mapping(&mut self, entries: &[(NodeId, NodeId)], span: Span) -> NodeId {
        let entry =
            |&(key, value): &(NodeId, NodeId)| Entry { digest: KeyDigest::of(self.key(key)), key, value };
        let data = self.store_entries(entries.iter().map(entry).collect());
        self.add(data, span)
    }

    /// Makes the node `id` hold what `other` does.
    pub fn redefine(&mut self, id: NodeId, other: NodeId) {
        self.set(id, self.slot(other).data);
    }
}
