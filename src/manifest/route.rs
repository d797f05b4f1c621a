//! The way from an object's root to one of its fields, which survives lines moving.

use std::fmt;

use crate::yaml::{Node, NodeId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    /// An item of a list. Its `name`, where it has one, outlives reordering.
    Item {
        index: usize,
        name: Option<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(pub Vec<Step>);

impl Route {
    /// The route to the key or value `target`, or the empty one if `root` doesn't hold it.
    pub(super) fn to(root: Node, target: NodeId) -> Self {
        let mut steps = Vec::new();
        collect_backwards(root, target, &mut steps);
        steps.reverse();
        Self(steps)
    }
}

fn collect_backwards(node: Node, target: NodeId, steps: &mut Vec<Step>) -> bool {
    if node.id() == target {
        return true;
    }
    for (key, value) in node.entries() {
        if key.id() == target || collect_backwards(value, target, steps) {
            steps.push(Step::Key(key.as_str().unwrap_or_default().to_owned()));
            return true;
        }
    }
    for (index, item) in node.items().enumerate() {
        if collect_backwards(item, target, steps) {
            let name = item.get("name").and_then(Node::as_str).map(str::to_owned);
            steps.push(Step::Item { index, name });
            return true;
        }
    }
    false
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Key(key) if position == 0 => write!(f, "{key}")?,
                Step::Key(key) => write!(f, ".{key}")?,
                Step::Item { name: Some(name), .. } => write!(f, "[name={name}]")?,
                Step::Item { index, .. } => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}
