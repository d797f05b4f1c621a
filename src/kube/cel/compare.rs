//! Equality and order, across the numeric types and in the presence of unknowns.

use std::cmp::Ordering;

use super::value::{Outcome, Stop, Value};

/// CEL's `&&` (`decisive` is false) and `||` (true): a decisive term wins over an unknown one,
/// and that over an error.
pub fn decide(decisive: bool, terms: impl Iterator<Item = Outcome<bool>>) -> Outcome<bool> {
    let mut result = Ok(!decisive);
    for term in terms {
        match (&term, &result) {
            (Ok(truth), _) if *truth == decisive => return term,
            (Err(Stop::OverBudget | Stop::OverCost), _) => return term,
            (Err(_), Ok(_)) | (Err(Stop::Unknown(_)), Err(Stop::Error(_))) => result = term,
            _ => {}
        }
    }
    result
}

pub fn equal(left: &Value, right: &Value) -> Outcome<bool> {
    use Value::{List, Map, Null, Opaque, Optional, Partial, Type, Unknown};
    match (left, right) {
        (Unknown { what, .. }, _) | (_, Unknown { what, .. }) => Err(Stop::Unknown(what.clone())),
        (Partial(partial), other) | (other, Partial(partial)) => partial.equals(other),
        (Null, Null) => Ok(true),
        (Type(left), Type(right)) => Ok(left == right),
        (Opaque(left), Opaque(right)) => Ok(left == right),
        (List(left), List(right)) if left.len() == right.len() => {
            decide(false, left.iter().zip(right.iter()).map(|(left, right)| equal(left, right)))
        }
        (Map(left), Map(right)) if left.keys().eq(right.keys()) => {
            decide(false, left.values().zip(right.values()).map(|(left, right)| equal(left, right)))
        }
        (Optional(left), Optional(right)) => match (&***left, &***right) {
            (Some(left), Some(right)) => equal(left, right),
            (left, right) => Ok(left.is_none() && right.is_none()),
        },
        _ => Ok(order(left, right) == Some(Ordering::Equal)),
    }
}

pub fn contains(items: &[Value], wanted: &Value) -> Outcome<bool> {
    decide(true, items.iter().map(|item| equal(item, wanted)))
}

pub fn order(left: &Value, right: &Value) -> Option<Ordering> {
    use Value::{Bool, Bytes, Double, Int, Opaque, Text, Uint};
    match (left, right) {
        (Bool(left), Bool(right)) => Some(left.cmp(right)),
        (Text(left), Text(right)) => Some(left.cmp(right)),
        (Bytes(left), Bytes(right)) => Some(left.cmp(right)),
        (Int(left), Int(right)) => Some(left.cmp(right)),
        (Uint(left), Uint(right)) => Some(left.cmp(right)),
        (Int(left), Uint(right)) => Some(i128::from(*left).cmp(&i128::from(*right))),
        (Double(left), Double(right)) => left.partial_cmp(right),
        (Int(left), Double(right)) => (*left as f64).partial_cmp(right),
        (Uint(left), Double(right)) => (*left as f64).partial_cmp(right),
        (Uint(_) | Double(_), Int(_) | Uint(_)) => order(right, left).map(Ordering::reverse),
        (Opaque(left), Opaque(right)) => left.time()?.partial_cmp(right.time()?),
        _ => None,
    }
}
