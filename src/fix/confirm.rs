//! Parses an edited text, and confirms that only the meant fields changed.

use foldhash::HashMap;
use serde_json::{Map, Value};

use crate::finding::{Change, Edit};
use crate::yaml::{self, Node, Span};

pub fn only_meant_changes(before: &str, after: &str, edits: &[&Edit]) -> bool {
    let intents = edits.iter().filter_map(|edit| edit.intent.as_ref());
    let meant = Meant { text: before, changes: intents.map(|(span, change)| (*span, change)).collect() };
    let (old, new) = (yaml::parse(before), yaml::parse(after));
    old.len() == new.len()
        && old.iter().zip(&new).all(|pair| match pair {
            (Ok(old), Ok(new)) => meant.value(old.root()) == plain(new.root()),
            (old, new) => old.is_err() && new.is_err(),
        })
}

fn plain(node: Node) -> Value {
    node.deserialize().unwrap_or_default()
}

struct Meant<'a> {
    text: &'a str,
    changes: HashMap<Span, &'a Change>,
}

impl Meant<'_> {
    /// What `node` should read as after the edits.
    fn value(&self, node: Node) -> Value {
        let added = match self.changes.get(&node.span()) {
            Some(Change::Replace(value)) => return value.clone(),
            Some(Change::ReplaceWithOctal(number)) => return Value::from(*number),
            Some(Change::Quote) => return node.span().of(self.text).into(),
            Some(Change::Insert(entries)) => entries.clone(),
            _ => Map::new(),
        };
        // Nothing may change through an alias.
        if node.definition().id() != node.id() || !(node.is_map() || node.is_seq()) {
            return plain(node);
        }
        if node.is_seq() {
            return node.items().map(|item| self.value(item)).collect();
        }
        let kept = node.entries().filter_map(|(key, value)| {
            let name = match self.changes.get(&key.span()) {
                Some(Change::Remove) => return None,
                Some(Change::Rename(name)) => name,
                Some(Change::QuoteKey) => key.span().of(self.text),
                _ => key.as_str().unwrap_or_default(),
            };
            Some((name.to_owned(), self.value(value)))
        });
        Value::Object(kept.chain(added).collect())
    }
}
