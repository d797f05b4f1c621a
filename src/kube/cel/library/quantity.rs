//! `quantity('1Gi')` and its methods.

use super::Opaque;
use crate::kube::Quantity;
use crate::kube::cel::budget::Budget;
use crate::kube::cel::value::Value::{Bool, Double, Int, Text};
use crate::kube::cel::value::{Outcome, Stop, Value};

const UNIT: i128 = 1_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Amount {
    billionths: i128,
    /// Whether it was written without a fraction. Whether the server takes `1000m` or `1.5Gi` for an
    /// integer depends on how it stores them.
    is_plain: bool,
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.billionths == other.billionths
    }
}

impl Amount {
    fn parse(text: &str) -> Outcome<Option<Self>> {
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
        if !Quantity::has_form(digits) || text.starts_with("-+") {
            return Ok(None);
        }
        let size = Quantity::scaled(digits, 9).and_then(|size| i128::try_from(size).ok());
        let is_plain = !digits.contains(['.', 'n', 'u', 'm', '-', 'P', 'E']) && digits.len() < 19;
        Ok(Some(Self { billionths: sign * size.ok_or_else(out_of_range)?, is_plain }))
    }

    fn of(value: &Value) -> Option<Self> {
        if let Opaque::Quantity(amount) = Opaque::of(value)? { Some(*amount) } else { None }
    }

    fn integer(self) -> Outcome<Option<i64>> {
        match i64::try_from(self.billionths / UNIT) {
            Ok(whole) if self.billionths % UNIT == 0 && self.is_plain => Ok(Some(whole)),
            Ok(_) if self.billionths % UNIT == 0 => {
                Err(Stop::Unknown("whether the server holds a quantity as an integer".into()))
            }
            _ => Ok(None),
        }
    }
}

pub(super) fn call(name: &str, arguments: &[Value], _: &mut Budget) -> Outcome<Option<Value>> {
    match (name, arguments) {
        ("isQuantity", [Text(text)]) => Ok(Some(Bool(Amount::parse(text)?.is_some()))),
        ("quantity", [Text(text)]) => match Amount::parse(text)? {
            Some(amount) => Ok(Some(Opaque::Quantity(amount).value())),
            None => Err(Stop::error(
                "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
            )),
        },
        (_, [first, rest @ ..]) => Amount::of(first).map_or(Ok(None), |amount| method(name, amount, rest)),
        _ => Ok(None),
    }
}

fn method(name: &str, amount: Amount, arguments: &[Value]) -> Outcome<Option<Value>> {
    let other = match (name, arguments) {
        ("add" | "sub", [Int(whole)]) => {
            Some(Amount { billionths: i128::from(*whole) * UNIT, is_plain: true })
        }
        (_, [other]) => Amount::of(other),
        _ => None,
    };
    let size = amount.billionths;
    Ok(Some(match (name, other) {
        ("sign", None) => Int(size.signum() as i64),
        ("isInteger", None) => Bool(amount.integer()?.is_some()),
        ("asInteger", None) => {
            Int(amount.integer()?.ok_or_else(|| Stop::error("cannot convert value to integer"))?)
        }
        ("asApproximateFloat", None) => Double((size / UNIT) as f64 + (size % UNIT) as f64 / UNIT as f64),
        ("isLessThan", Some(other)) => Bool(size < other.billionths),
        ("isGreaterThan", Some(other)) => Bool(size > other.billionths),
        ("compareTo", Some(other)) => Int(size.cmp(&other.billionths) as i64),
        ("add" | "sub", Some(other)) => {
            let operation = if name == "add" { i128::checked_add } else { i128::checked_sub };
            let billionths = operation(size, other.billionths).ok_or_else(out_of_range)?;
            Opaque::Quantity(Amount { billionths, is_plain: amount.is_plain && other.is_plain }).value()
        }
        _ => return Ok(None),
    }))
}

fn out_of_range() -> Stop {
    Stop::Unknown("a quantity that is out of range".into())
}
