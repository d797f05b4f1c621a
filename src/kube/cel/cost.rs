//! What the API server charges for each step, after `interpreter/runtimecost.go` of cel-go and
//! `pkg/cel/library/cost.go` of `k8s.io/apiserver`.
//!
//! Some costs depend on what the server's planner knew of the types, so a cost is a range.

use ::cel::common::ast::operators as op;

use super::tree::{Fold, Node};
use super::value::Value;

/// The most that one expression may cost.
pub const LIMIT: usize = 1_000_000;
/// The most that all the expressions of a policy may cost on one request.
pub const TOTAL_LIMIT: usize = 10_000_000;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub least: usize,
    pub most: usize,
}

pub const fn exactly(cost: usize) -> Cost {
    Cost { least: cost, most: cost }
}

pub fn between(one: usize, other: usize) -> Cost {
    Cost { least: one.min(other), most: one.max(other) }
}

impl Cost {
    pub fn plus(self, other: Self) -> Self {
        Self { least: self.least.saturating_add(other.least), most: self.most.saturating_add(other.most) }
    }
}

/// The cost of a list, map or message literal. A constant one is free, as it is built ahead of time.
pub fn of_literal(node: &Node) -> Cost {
    exactly(match node {
        _ if node.is_constant() => 0,
        Node::List(_) => 10,
        Node::Map(_) => 30,
        _ => 40,
    })
}

/// The cost of one iteration of a macro, beyond its body. `is_kept` is whether the iteration
/// adds to the result.
pub fn of_iteration(fold: Fold, body: &Node, is_kept: bool) -> Cost {
    match (fold, is_kept) {
        (Fold::All, _) => exactly(3),
        (Fold::Exists, _) => exactly(4),
        (Fold::Bind, _) | (_, false) => exactly(0),
        (Fold::List | Fold::SortBy, _) => exactly(if body.is_constant() { 2 } else { 12 }),
        _ => between(2, 6),
    }
}

/// The fixed cost of a macro.
pub fn of_loop(fold: Fold) -> Cost {
    between(usize::from(fold != Fold::Bind), if fold == Fold::SortBy { 20 } else { 4 })
}

fn size(value: &Value) -> usize {
    match value {
        Value::Text(text) => text.chars().count(),
        Value::Bytes(bytes) => bytes.len(),
        Value::List(items) => items.len(),
        Value::Map(entries) => entries.len(),
        Value::Optional(inner) => inner.iter().next().map_or(1, size),
        _ => 1,
    }
}

/// The cost of traversing `size` characters.
fn walk(size: usize) -> usize {
    size.div_ceil(10)
}

/// `right` is the second operand as it is written.
pub fn of_operator(name: &str, operands: &[Value], right: Option<&Node>) -> Cost {
    use Value::{Bytes, List, Text};
    match (name, operands) {
        (op::EQUALS | op::NOT_EQUALS, [left, right]) => exactly(walk(size(left).min(size(right)))),
        (op::IN, [_, list @ List(_)]) => match right {
            Some(written) if written.is_constant() => exactly(0),
            _ => between(1, size(list)),
        },
        (op::ADD, [left @ (Text(_) | Bytes(_)), right]) => between(1, walk(size(left) + size(right))),
        (op::IN, _) => exactly(1),
        (_, [left @ (Text(_) | Bytes(_)), right]) => between(1, walk(size(left).min(size(right)))),
        _ => exactly(1),
    }
}

pub fn of_call(name: &str, arguments: &[Value], result: &Value) -> Cost {
    let size_of = |position: usize| arguments.get(position).map_or(0, size);
    let product = || size_of(0).saturating_mul(size_of(1));
    match name {
        "startsWith"
        | "endsWith"
        | "lowerAscii"
        | "upperAscii"
        | "substring"
        | "trim"
        | "url"
        | "quantity"
        | "isQuantity"
        | "semver"
        | "isSemver"
        | "cidr"
        | "isCIDR"
        | "isIP"
        | "strings.quote"
        | "format"
        | "jsonpatch.escapeKey" => exactly(walk(size_of(0))),
        "replace" | "split" | "ip.isCanonical" => exactly(walk(2 * size_of(0))),
        "join" => exactly(walk(2 * size(result))),
        "contains" => exactly(walk(size_of(0)).saturating_mul(walk(size_of(1)))),
        "matches" | "find" | "findAll" => {
            exactly(walk(1 + size_of(0)).saturating_mul(size_of(1).div_ceil(4)))
        }
        "sets.contains" | "sets.intersects" => exactly(product().saturating_add(1)),
        "sets.equivalent" => exactly(product().saturating_mul(2).saturating_add(1)),
        "isSorted" | "sum" | "min" | "max" | "indexOf" | "lastIndexOf" => {
            between(0, arguments.first().map_or(0, |it| it.measure().weight))
        }
        "sort" | "distinct" => between(1, size_of(0).saturating_pow(2).saturating_mul(3).saturating_add(11)),
        "lists.range" | "slice" | "reverse" | "flatten" => between(1, size(result) + size_of(0) + 11),
        "validate" => between(1, walk(1 + size_of(1)).saturating_mul(300)),
        // A conversion of a constant is done ahead of time.
        "bool" | "bytes" | "double" | "duration" | "dyn" | "int" | "string" | "timestamp" | "type"
        | "uint" | "ip" | "containsIP" | "containsCIDR" => between(0, 1 + walk(size_of(0) + size_of(1))),
        _ => exactly(1),
    }
}
