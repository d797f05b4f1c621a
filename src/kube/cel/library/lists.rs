//! Kubernetes' functions on lists, and CEL's extensions for lists and sets.

use std::cmp::Ordering;

use ::cel::common::ast::operators::ADD;

use crate::kube::cel::budget::Budget;
use crate::kube::cel::compare::{contains, equal, order};
use crate::kube::cel::operators::calculate;
use crate::kube::cel::value::Value::{Bool, Int, List};
use crate::kube::cel::value::{Outcome, Stop, Value};

pub(super) fn call(name: &str, arguments: &[Value], budget: &mut Budget) -> Outcome<Option<Value>> {
    Ok(Some(match (name, arguments) {
        ("isSorted", [List(items)]) => {
            let orders = items.windows(2).map(|pair| ordered(&pair[0], &pair[1]));
            Bool(orders.collect::<Outcome<Vec<_>>>()?.into_iter().all(Ordering::is_le))
        }
        ("sum", [List(items)]) => match items.split_first() {
            Some((first, rest)) => {
                rest.iter().try_fold(first.clone(), |sum, item| calculate(ADD, &sum, item, budget))?
            }
            None => Int(0),
        },
        ("min" | "max", [List(items)]) => {
            let better = if name == "min" { Ordering::Less } else { Ordering::Greater };
            let mut best =
                items.first().ok_or_else(|| Stop::error(format!("{name} called on empty list")))?;
            for item in items.iter() {
                best = if ordered(item, best)? == better { item } else { best };
            }
            best.clone()
        }
        ("indexOf" | "lastIndexOf", [List(items), wanted]) => {
            let is_wanted = |item| matches!(equal(item, wanted), Ok(true));
            let found = if name == "indexOf" {
                items.iter().position(is_wanted)
            } else {
                items.iter().rposition(is_wanted)
            };
            found.map_or(Int(-1), Value::count)
        }
        ("slice", [List(items), Int(start), Int(end)]) => {
            let part = items.get(*start as usize..*end as usize);
            let outside = || Stop::error(format!("cannot slice({start}, {end})"));
            Value::list(part.ok_or_else(outside)?.to_vec())
        }
        ("flatten", [List(items)]) => Value::list(flattened(items, 1)),
        ("flatten", [List(items), Int(depth @ 0..)]) => Value::list(flattened(items, *depth)),
        ("reverse", [List(items)]) => Value::list(items.iter().rev().cloned()),
        ("sort", [List(items)]) => {
            sorted_by(items.iter().map(|item| (item.clone(), item.clone())).collect(), budget)?
        }
        ("distinct", [all @ List(items)]) => {
            budget.spend(all.measure().weight.saturating_mul(items.len()))?;
            let is_first = |at: &usize| matches!(contains(&items[..*at], &items[*at]), Ok(false));
            Value::list((0..items.len()).filter(is_first).map(|at| items[at].clone()))
        }
        ("lists.range", [Int(end)]) => {
            budget.spend(usize::try_from(*end).unwrap_or(0))?;
            Value::list((0..*end).map(Int))
        }
        ("sets.contains" | "sets.equivalent" | "sets.intersects", [all @ List(left), List(right)]) => {
            budget.spend(all.measure().weight.saturating_mul(right.len()))?;
            let is_in = |items: &[Value], item| matches!(contains(items, item), Ok(true));
            Bool(match name {
                "sets.intersects" => right.iter().any(|item| is_in(left, item)),
                _ => {
                    right.iter().all(|item| is_in(left, item))
                        && (name == "sets.contains" || left.iter().all(|item| is_in(right, item)))
                }
            })
        }
        _ => return Ok(None),
    }))
}

fn ordered(left: &Value, right: &Value) -> Outcome<Ordering> {
    order(left, right).ok_or_else(Stop::no_overload)
}

fn flattened(items: &[Value], depth: i64) -> Vec<Value> {
    let parts = items.iter().flat_map(|item| match item {
        List(inner) if depth > 0 => flattened(inner, depth - 1),
        _ => vec![item.clone()],
    });
    parts.collect()
}

/// The second of each pair, in the order of the first.
pub fn sorted_by(mut pairs: Vec<(Value, Value)>, budget: &mut Budget) -> Outcome {
    for (key, _) in &pairs {
        budget.spend(key.measure().weight.saturating_mul(10))?;
        // Keys of one type have a total order, without which the sort may panic.
        ordered(key, &pairs[0].0)?;
        if std::mem::discriminant(key) != std::mem::discriminant(&pairs[0].0) {
            return Err(Stop::error("list elements must have the same type"));
        }
    }
    pairs.sort_by(|left, right| order(&left.0, &right.0).unwrap_or(Ordering::Equal));
    Ok(Value::list(pairs.into_iter().map(|(_, item)| item)))
}
