//! Builds a changed copy of an object. Each new node records a written place, for findings to point at.

use foldhash::HashMap;
use serde_json::Value as Json;

use super::{Field, Object, Step};
use crate::yaml::{NodeId, Span, Tree, Value};

/// For each new node, the key and the value that a finding on it points at.
pub(super) type WrittenPlaces = HashMap<NodeId, (Option<NodeId>, NodeId)>;

pub struct ObjectEditor<'a> {
    object: &'a Object,
    tree: Tree,
    written_places: WrittenPlaces,
}

/// A node of the copy.
#[derive(Clone, Copy)]
pub struct CopiedNode(NodeId);

impl CopiedNode {
    /// `field` is written, and stays as it is.
    pub fn kept(field: Field) -> Self {
        Self(field.nearest_node().id())
    }
}

impl<'a> ObjectEditor<'a> {
    pub fn new(object: &'a Object) -> Self {
        Self {
            object,
            tree: object.copy_of_tree(),
            written_places: object.written_places().cloned().unwrap_or_default(),
        }
    }

    /// Adds a node in the place of `field`, which need not be written.
    fn add(&mut self, field: Field, add: impl FnOnce(&mut Tree, Span) -> NodeId) -> CopiedNode {
        let id = add(&mut self.tree, field.nearest_node().span());
        self.written_places.insert(id, field.written_ids());
        CopiedNode(id)
    }

    pub fn value(&mut self, field: Field, value: &Json) -> CopiedNode {
        let scalar = match value {
            Json::Array(items) => {
                let items = items.iter().map(|item| self.value(field, item)).collect();
                return self.list(field, items);
            }
            Json::Object(entries) => {
                let entries = entries.iter().map(|(key, it)| (key.as_str(), self.value(field, it))).collect();
                return self.mapping(field, entries);
            }
            Json::Null => Value::Null,
            Json::Bool(truth) => Value::Bool(*truth),
            Json::Number(number) => {
                number.as_i64().map_or(Value::Float(number.as_f64().unwrap_or_default()), Value::Int)
            }
            Json::String(text) => Value::Str(text),
        };
        self.add(field, |tree, span| tree.add_scalar(scalar, span))
    }

    pub fn list(&mut self, field: Field, items: Vec<CopiedNode>) -> CopiedNode {
        self.add(field, |tree, span| tree.add_list(&items.iter().map(|it| it.0).collect::<Vec<_>>(), span))
    }

    pub fn mapping(&mut self, field: Field, entries: Vec<(&str, CopiedNode)>) -> CopiedNode {
        let mut key_of = |key: &str| match field.get(key).key_node() {
            Some(written) => written.id(),
            None => self.add(field, |tree, span| tree.add_scalar(Value::Str(key), span)).0,
        };
        let entries: Vec<_> = entries.into_iter().map(|(key, value)| (key_of(key), value.0)).collect();
        self.add(field, |tree, span| tree.add_mapping(&entries, span))
    }

    /// The object with `shoot` in the place of `field`. An anchor's aliases keep what they had.
    pub fn finish(mut self, field: Field, mut shoot: CopiedNode) -> Object {
        let mut above = vec![self.object.root()];
        let keys = field
            .place()
            .route()
            .0
            .into_iter()
            .filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
        let keys: Vec<_> = keys.collect();
        keys.iter().for_each(|key| above.push(above[above.len() - 1].get(key)));
        for (parent, changed) in above.into_iter().zip(&keys).rev() {
            let entries = parent
                .entries()
                .map(|(key, it)| (key, if key == changed { shoot } else { CopiedNode::kept(it) }));
            shoot = self.mapping(parent, entries.collect());
        }
        self.tree.redefine(self.object.node().id(), shoot.0);
        self.object.with_tree(self.tree, self.written_places)
    }
}
