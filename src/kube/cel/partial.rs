//! Values of which only a part is known, and the operations that this part is enough to answer.

use std::cmp::Ordering;

use ::cel::common::ast::operators as op;

use super::budget::BYTES_PER_STEP;
use super::compare::{contains, equal};
use super::library::kyverno;
use super::value::Value::{Bool, Int, List, Null, Text};
use super::value::{Measure, Outcome, Stop, Value};
use crate::kube::re2;
use crate::manifest::{Answer, Sketch};

#[derive(Debug)]
pub enum Partial {
    /// With its placeholders, as in `web:${TAG}`.
    Text(String),
    /// A list that has these items, and maybe more. With `are_first`, the others come after them.
    List {
        items: Vec<Value>,
        are_first: bool,
    },
    AtLeast(i64),
}

impl Partial {
    pub fn value(self) -> Value {
        Value::Partial(self.into())
    }

    pub fn text(text: impl Into<String>) -> Value {
        Self::Text(text.into()).value()
    }

    pub fn spelling(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn measure(&self) -> Measure {
        match self {
            Self::List { items, .. } => Measure::around(items),
            _ => Measure {
                weight: 1 + self.spelling().map_or(0, str::len) / BYTES_PER_STEP,
                ..Measure::default()
            },
        }
    }

    /// Gives false or unknown: the known part can show that two values differ, but never that they are equal.
    pub fn equals(&self, other: &Value) -> Outcome<bool> {
        let differs = match (self, other) {
            (Self::Text(own), Text(other)) => Sketch::of(own).equals(other).is_no(),
            (Self::Text(own), Null) => Sketch::of(own).equals("").is_no(),
            (Self::List { items, .. }, List(other)) => items.len() > other.len(),
            (Self::AtLeast(least), Int(other)) => least > other,
            _ => false,
        };
        if differs { Ok(false) } else { Err(Stop::placeholder()) }
    }

    pub fn item(&self, key: &Value) -> Outcome {
        match (self, key) {
            (Self::List { items, are_first: true }, Int(index)) => items.get(*index as usize).cloned(),
            _ => None,
        }
        .ok_or_else(Stop::placeholder)
    }
}

fn of(value: &Value) -> Option<&Partial> {
    if let Value::Partial(partial) = value { Some(partial) } else { None }
}

/// The text of a string, with its placeholders if it has any.
fn spelling(value: &Value) -> Option<&str> {
    if let Text(text) = value { Some(text) } else { of(value)?.spelling() }
}

fn settled(answer: Answer) -> Outcome {
    if answer == Answer::Unknown { Err(Stop::placeholder()) } else { Ok(Bool(answer.is_yes())) }
}

/// Applies the operator `name`. One of `operands` is partial.
pub fn apply(name: &str, operands: &[Value]) -> Outcome {
    let [left, right] = operands else { return Err(Stop::placeholder()) };
    let order = match (of(left), left, of(right), right) {
        (Some(Partial::AtLeast(least)), _, _, Int(other)) => Some((*least, *other, Ordering::Greater)),
        (_, Int(other), Some(Partial::AtLeast(least)), _) => Some((*least, *other, Ordering::Less)),
        _ => None,
    };
    match (name, order, right) {
        (op::EQUALS, ..) => equal(left, right).map(Bool),
        (op::NOT_EQUALS, ..) => equal(left, right).map(|same| Bool(!same)),
        (op::IN, _, List(items)) => contains(items, left).map(Bool),
        (op::ADD, ..) => match spelling(left).zip(spelling(right)) {
            Some((start, end)) => Ok(Partial::text([start, end].concat())),
            None => Err(Stop::placeholder()),
        },
        (op::LESS | op::LESS_EQUALS | op::GREATER | op::GREATER_EQUALS, Some((least, other, beyond)), _) => {
            let holds = |order: Ordering| match name {
                op::LESS => order.is_lt(),
                op::LESS_EQUALS => order.is_le(),
                op::GREATER => order.is_gt(),
                _ => order.is_ge(),
            };
            let is_settled = least > other || (least == other && holds(Ordering::Equal) == holds(beyond));
            settled(is_settled.then(|| holds(beyond)).into())
        }
        _ => Err(Stop::placeholder()),
    }
}

/// Calls the function `name`. `None` where the known part is not enough for an answer.
pub fn call(name: &str, arguments: &[Value]) -> Option<Outcome> {
    let (first, rest) = arguments.split_first()?;
    Some(match (name, of(first), rest) {
        ("join", ..) => Ok(Partial::text(joined(first, rest.first().map_or(Some(""), spelling)?)?)),
        ("dyn", Some(_), []) => Ok(first.clone()),
        ("size", Some(Partial::List { items, .. }), []) => Ok(Partial::AtLeast(items.len() as i64).value()),
        (_, Some(Partial::Text(text)), _) => return of_text(name, text, rest),
        _ => return None,
    })
}

fn joined(list: &Value, separator: &str) -> Option<String> {
    let List(items) = list else { return None };
    let texts = items.iter().map(spelling).collect::<Option<Vec<_>>>()?;
    (texts.len().saturating_mul(separator.len()) < 1 << 16).then(|| texts.join(separator))
}

fn of_text(name: &str, text: &str, arguments: &[Value]) -> Option<Outcome> {
    let sketch = Sketch::of(text);
    Some(match (name, arguments) {
        ("string", []) => Ok(Partial::text(text)),
        ("size", []) => Ok(Partial::AtLeast(sketch.least_length() as i64).value()),
        ("startsWith", [Text(part)]) => settled(sketch.starts_with(part)),
        ("endsWith", [Text(part)]) => settled(sketch.ends_with(part)),
        ("contains", [Text(part)]) => settled(sketch.contains(part)),
        ("matches", [Text(pattern)]) => settled(re2::matches_what_starts_with(pattern, sketch.start())),
        ("split", [Text(separator)]) if !separator.is_empty() => {
            let mut items: Vec<_> = sketch.start().split(&**separator).map(Value::text).collect();
            // The last piece runs on into what is unknown.
            items.pop();
            Ok(Partial::List { items, are_first: true }.value())
        }
        ("image" | "parseImageReference", []) => kyverno::image_starting_with(sketch.start()),
        _ => return None,
    })
}
