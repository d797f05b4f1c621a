//! The operators that need all of their operands.

use ::cel::common::ast::operators as op;

use super::budget::Budget;
use super::compare::{contains, equal, order};
use super::library::standard;
use super::partial;
use super::value::Value::{Bool, Bytes, Double, Int, List, Map, Opaque, Text, Uint};
use super::value::{Outcome, Stop, Value};

pub fn apply(name: &str, operands: &[Value], budget: &mut Budget) -> Outcome {
    if operands.iter().any(|it| matches!(it, Value::Partial(_))) {
        budget.spend(operands.iter().map(|it| it.measure().weight).fold(0, usize::saturating_add))?;
        return partial::apply(name, operands);
    }
    match (name, operands) {
        (op::LOGICAL_NOT, [Bool(truth)]) => Ok(Bool(!truth)),
        (op::NEGATE, [Int(number)]) => number.checked_neg().map(Int).ok_or_else(overflow),
        (op::NEGATE, [Double(number)]) => Ok(Double(-number)),
        (op::IN, [wanted, all @ List(items)]) => {
            budget.spend(all.measure().weight.min(wanted.measure().weight.saturating_mul(items.len())))?;
            contains(items, wanted).map(Bool)
        }
        (op::IN, [wanted, Map(entries)]) => {
            Ok(Bool(wanted.key().is_ok_and(|key| entries.contains_key(&key))))
        }
        (op::ADD | op::SUBSTRACT | op::MULTIPLY | op::DIVIDE | op::MODULO, [left, right]) => {
            calculate(name, left, right, budget)
        }
        (_, [left, right]) => {
            budget.spend(left.measure().weight.min(right.measure().weight) - 1)?;
            relate(name, left, right).map(Bool)
        }
        _ => Err(Stop::no_overload()),
    }
}

fn relate(name: &str, left: &Value, right: &Value) -> Outcome<bool> {
    match name {
        op::EQUALS => return equal(left, right),
        op::NOT_EQUALS => return equal(left, right).map(|same| !same),
        _ => {}
    }
    match (name, order(left, right)) {
        (op::LESS, Some(order)) => Ok(order.is_lt()),
        (op::LESS_EQUALS, Some(order)) => Ok(order.is_le()),
        (op::GREATER, Some(order)) => Ok(order.is_gt()),
        (op::GREATER_EQUALS, Some(order)) => Ok(order.is_ge()),
        _ => Err(Stop::no_overload()),
    }
}

pub fn calculate(name: &str, left: &Value, right: &Value, budget: &mut Budget) -> Outcome {
    match (name, left, right) {
        (_, Int(left), Int(right)) => whole(name, (*left).into(), (*right).into()).map(Int),
        (_, Uint(left), Uint(right)) => whole(name, (*left).into(), (*right).into()).map(Uint),
        (op::ADD, Double(left), Double(right)) => Ok(Double(left + right)),
        (op::SUBSTRACT, Double(left), Double(right)) => Ok(Double(left - right)),
        (op::MULTIPLY, Double(left), Double(right)) => Ok(Double(left * right)),
        (op::DIVIDE, Double(left), Double(right)) => Ok(Double(left / right)),
        (op::ADD, Text(start), Text(end)) => {
            budget.spend(left.measure().weight + right.measure().weight)?;
            Ok(Value::text([&**start, end].concat()))
        }
        (op::ADD, Bytes(start), Bytes(end)) => {
            budget.spend(left.measure().weight + right.measure().weight)?;
            Ok(Bytes([&**start, end].concat().into()))
        }
        (op::ADD, List(start), List(end)) => {
            budget.spend(start.len() + end.len())?;
            Ok(Value::list(start.iter().chain(end.iter()).cloned()))
        }
        (_, Opaque(_), Opaque(_)) => standard::call(name, false, &[left.clone(), right.clone()], budget),
        _ => Err(Stop::no_overload()),
    }
}

fn whole<T: TryFrom<i128>>(name: &str, left: i128, right: i128) -> Outcome<T> {
    let exact = match name {
        op::ADD => left.checked_add(right),
        op::SUBSTRACT => left.checked_sub(right),
        op::MULTIPLY => left.checked_mul(right),
        op::DIVIDE if right == 0 => return Err(Stop::error("division by zero")),
        op::DIVIDE => left.checked_div(right),
        _ if right == 0 => return Err(Stop::error("modulus by zero")),
        _ => left.checked_rem(right),
    };
    exact.and_then(|exact| T::try_from(exact).ok()).ok_or_else(overflow)
}

fn overflow() -> Stop {
    Stop::error("integer overflow")
}
