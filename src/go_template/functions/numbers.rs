//! Sprig's arithmetic and conversions.

use super::super::value::Value;
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("int", "a", |c| integer(c.any(0)).map(Value::Int)),
    Function("int64", "a", |c| ok(integer(c.any(0))?)),
    Function("float64", "a", |c| ok(float(c.any(0))?)),
    Function("atoi", "s", |c| parse(c.text(0), 10).map(Value::Int)),
    Function("toDecimal", "a", |c| ok(parse(&c.any(0).to_string(), 8)?)),
    Function("add", "a*", |c| fold(c, i64::wrapping_add)),
    Function("add1", "a", |c| ok(integer(c.any(0))?.wrapping_add(1))),
    Function("sub", "aa", |c| fold(c, i64::wrapping_sub)),
    Function("mul", "aa*", |c| fold(c, i64::wrapping_mul)),
    Function("div mod", "aa", |c| match integer(c.any(1))? {
        0 => broken("integer divide by zero"),
        _ => fold(c, if c.name == "div" { i64::wrapping_div } else { i64::wrapping_rem }),
    }),
    Function("max biggest", "aa*", |c| fold(c, i64::max)),
    Function("min", "aa*", |c| fold(c, i64::min)),
    Function("maxf", "aa*", |c| ok(c.values.iter().try_fold(f64::MIN, |a, b| Ok(a.max(float(b)?)))?)),
    Function("minf", "aa*", |c| ok(c.values.iter().try_fold(f64::MAX, |a, b| Ok(a.min(float(b)?)))?)),
    Function("floor", "a", |c| ok(float(c.any(0))?.floor())),
    Function("ceil", "a", |c| ok(float(c.any(0))?.ceil())),
    Function("round", "aia*", |c| {
        let (places @ 0..16, []) = (c.int(1), c.from(2)) else { return unknown("these options") };
        let scale = 10_i64.pow(places as u32) as f64;
        let scaled = float(c.any(0))? * scale;
        let rounded = if scaled.fract() >= 0.5 { scaled.ceil() } else { scaled.floor() };
        if rounded.is_finite() { ok(rounded / scale) } else { unknown("an overflow") }
    }),
    Function("addf", "a*", |c| decimal(c.values, i128::checked_add)),
    Function("add1f", "a", |c| decimal(&[c.any(0).clone(), Value::Int(1)], i128::checked_add)),
    Function("subf", "aa*", |c| decimal(c.values, i128::checked_sub)),
    Function("mulf", "aa*", |c| {
        decimal(c.values, |a, b| a.checked_mul(b).filter(|it| it % ONE == 0).map(|it| it / ONE))
    }),
    Function("divf", "aa*", |c| {
        decimal(c.values, |a, b| a.checked_mul(2 * ONE)?.checked_div(b).map(|twice| twice / 2 + twice % 2))
    }),
];

fn fold(call: &Call, operation: fn(i64, i64) -> i64) -> Result<Value> {
    ok(call.values.iter().skip(1).try_fold(integer(call.any(0))?, |a, b| Ok(operation(a, integer(b)?)))?)
}

fn parse(text: &str, radix: u32) -> Result<i64> {
    // On an overflow, Go's callers differ in what they return.
    if text.len() > 18 { unknown("a long number") } else { Ok(i64::from_str_radix(text, radix).unwrap_or(0)) }
}

/// Whether every version of Sprig reads the text as 0.
fn is_no_number(text: &str) -> bool {
    let is_special = matches!(text.to_ascii_lowercase().as_str(), "nan" | "inf" | "infinity");
    text.is_empty() || text.starts_with(char::is_alphabetic) && !is_special
}

pub fn integer(value: &Value) -> Result<i64> {
    match value {
        Value::Int(number) | Value::Int64(number) => Ok(*number),
        Value::Float(number) if number.abs() < 9e18 => Ok(*number as i64),
        Value::Float(_) => unknown("an overflow"),
        // Versions of Sprig differ on leading zeros and on fractions.
        Value::Text(text) => match text.parse::<i64>() {
            Ok(number) if number.to_string() == **text => Ok(number),
            _ if is_no_number(text) => Ok(0),
            _ => unknown("a number that isn't a plain integer"),
        },
        _ => Ok(matches!(value, Value::Bool(true)).into()),
    }
}

fn float(value: &Value) -> Result<f64> {
    match value {
        Value::Float(number) => Ok(*number),
        Value::Text(text) if !is_no_number(text) => text
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .map_or_else(|| unknown("an odd number"), Ok),
        _ => Ok(integer(value)? as f64),
    }
}

/// Sprig computes in decimal, and divides to 16 places.
const ONE: i128 = 10_i128.pow(16);

fn decimal(values: &[Value], operation: fn(i128, i128) -> Option<i128>) -> Result<Value> {
    let fixed = |value| {
        let text = float(value).ok()?.to_string();
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        format!("{whole}{fraction:0<16}").parse::<i128>().ok().filter(|_| fraction.len() <= 16)
    };
    let result = values.iter().map(fixed).reduce(|a, b| operation(a?, b?)).unwrap_or(Some(0));
    result.and_then(|it| format!("{it}e-16").parse::<f64>().ok()).map_or_else(|| unknown("these numbers"), ok)
}
