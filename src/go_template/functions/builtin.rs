//! Go's own functions, and Sprig's for defaults and types.

use std::cmp::Ordering;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::super::format::{print, printf};
use super::super::value::{STRING_MAP, Value};
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    // The evaluator stops `and` and `or` early, and answers `inputs`.
    Function("and or", "aa*", |c| Ok(c.values.last().cloned().unwrap_or(Value::Missing))),
    Function("inputs", "", |_| Ok(Value::Missing)),
    Function("not empty", "a", |c| ok(!c.any(0).is_true())),
    Function("eq", "aaa*", |c| {
        c.from(1).iter().try_fold(false, |found, other| Ok(found || equal(c.any(0), other)?)).map(Value::Bool)
    }),
    Function("ne", "aa", |c| ok(!equal(c.any(0), c.any(1))?)),
    Function("lt", "aa", |c| ok(order(c.any(0), c.any(1))?.is_lt())),
    Function("le", "aa", |c| ok(order(c.any(0), c.any(1))?.is_le())),
    Function("gt", "aa", |c| ok(order(c.any(0), c.any(1))?.is_gt())),
    Function("ge", "aa", |c| ok(order(c.any(0), c.any(1))?.is_ge())),
    Function("len", "a", |c| match c.any(0) {
        Value::Text(text) => Ok(Value::Int(text.len() as i64)),
        Value::Map(map) => Ok(Value::Int(map.entries().len() as i64)),
        Value::List(list) => Ok(Value::Int(list.items.len() as i64)),
        other => broken(format!("len of type {}", other.go_type())),
    }),
    Function("index", "aa*", |c| match c.any(0) {
        Value::Missing | Value::Nil => broken("index of untyped nil"),
        first => c.from(1).iter().try_fold(first.clone(), index),
    }),
    Function("print", "a*", |c| ok(print(c.values))),
    Function("println", "a*", |c| {
        ok(c.values.iter().map(Value::to_string).collect::<Vec<_>>().join(" ") + "\n")
    }),
    Function("printf", "sa*", |c| ok(printf(c.text(0), c.from(1))?)),
    Function("urlquery", "a*", |c| {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
        ok(utf8_percent_encode(&to_escape(c), ESCAPED).to_string().replace("%20", "+"))
    }),
    Function("html", "a*", |c| {
        let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&#34;"), ('\'', "&#39;")];
        ok(escapes.iter().fold(to_escape(c).replace('\0', "\u{fffd}"), |text, (c, to)| text.replace(*c, to)))
    }),
    Function("default", "aa*", |c| Ok(c.any(usize::from(c.any(1).is_true())).clone())),
    Function("coalesce", "a*", |c| {
        Ok(c.values.iter().find(|it| it.is_true()).cloned().unwrap_or(Value::Nil))
    }),
    Function("all", "a*", |c| ok(c.values.iter().all(Value::is_true))),
    Function("any", "a*", |c| ok(c.values.iter().any(Value::is_true))),
    Function("ternary", "aab", |c| Ok(c.any(usize::from(!c.any(2).is_true())).clone())),
    Function("fail", "s", |c| broken(c.text(0))),
    Function("typeOf", "a", |c| ok(c.any(0).go_type())),
    Function("typeIs typeIsLike", "sa", |c| ok(c.text(0) == c.any(1).go_type())),
    Function("kindOf", "a", |c| ok(kind(c.any(0)))),
    Function("kindIs", "sa", |c| ok(c.text(0) == kind(c.any(1)))),
    Function("deepEqual", "aa", |c| ok(c.any(0) == c.any(1))),
];

fn kind(value: &Value) -> &'static str {
    match value {
        Value::Missing | Value::Nil => "invalid",
        Value::List(_) => "slice",
        Value::Map(_) => "map",
        _ => value.go_type(),
    }
}

fn to_escape(call: &Call) -> String {
    let shown = |value: &Value| if value.is_nil() { "<no value>".into() } else { value.clone() };
    print(&call.values.iter().map(shown).collect::<Vec<_>>())
}

fn equal(a: &Value, b: &Value) -> Result<bool> {
    let is_nil = |value: &Value| value.is_nil() || matches!(value, Value::List(list) if list.is_nil);
    match (a, b) {
        _ if a.is_nil() || b.is_nil() => Ok(is_nil(a) == is_nil(b)),
        (Value::List(_), Value::List(_)) if is_nil(a) || is_nil(b) => Ok(is_nil(a) == is_nil(b)),
        (Value::Bool(a), Value::Bool(b)) => Ok(a == b),
        _ => Ok(order(a, b)?.is_eq()),
    }
}

fn order(a: &Value, b: &Value) -> Result<Ordering> {
    match (a, b) {
        (Value::Int(a) | Value::Int64(a), Value::Int(b) | Value::Int64(b)) => Ok(a.cmp(b)),
        (Value::Float(a), Value::Float(b)) => a.partial_cmp(b).map_or_else(|| unknown("NaN"), Ok),
        (Value::Text(a), Value::Text(b)) => Ok(a.cmp(b)),
        _ => broken(format!("incompatible types for comparison: {} and {}", a.go_type(), b.go_type())),
    }
}

fn index(value: Value, key: &Value) -> Result<Value> {
    match (&value, key) {
        (Value::Map(map), Value::Text(key)) => {
            Ok(map.get(key).unwrap_or_else(|| if map.go_type == STRING_MAP { "".into() } else { Value::Nil }))
        }
        (Value::List(list), Value::Int(at) | Value::Int64(at)) => {
            let item = list.ordered()?.get(usize::try_from(*at).unwrap_or(usize::MAX));
            item.cloned().map_or_else(|| broken(format!("index out of range: {at}")), Ok)
        }
        (Value::Text(_), Value::Int(_) | Value::Int64(_)) => unknown("a byte of a string"),
        _ => broken(format!("can't index item of type {} with {}", value.go_type(), key.go_type())),
    }
}
