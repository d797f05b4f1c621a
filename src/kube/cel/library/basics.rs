//! Sizes, types, optionals and the commonest tests on strings.

use super::Opaque;
use crate::kube::cel::budget::Budget;
use crate::kube::cel::value::Value::{Bool, Bytes, List, Map, Optional, Text};
use crate::kube::cel::value::{Outcome, Stop, Value};

const SHORT_TEXT: usize = 1000;

/// The functions whose cost does not grow with their argument, which may hold unknowns.
pub fn without_walking(name: &str, arguments: &[Value]) -> Outcome<Option<Value>> {
    Ok(Some(match (name, arguments) {
        ("type" | "optional.ofNonZeroValue", [Value::Partial(_)]) => return Err(Stop::placeholder()),
        ("size", [List(items)]) => Value::count(items.len()),
        ("size", [Map(entries)]) => Value::count(entries.len()),
        ("size", [Bytes(bytes)]) => Value::count(bytes.len()),
        ("size", [Text(text)]) if text.len() < SHORT_TEXT => Value::count(text.chars().count()),
        ("dyn", [value]) => value.clone(),
        ("type", [value]) => Value::Type(type_of(value)),
        ("optional.none", []) => Value::optional(None),
        ("optional.of", [value]) => Value::optional(Some(value.clone())),
        ("optional.ofNonZeroValue", [value]) => Value::optional((!is_zero(value)).then(|| value.clone())),
        ("hasValue", [Optional(inner)]) => Bool(inner.is_some()),
        ("value", [Optional(inner)]) => match &***inner {
            Some(value) => value.read()?,
            None => return Err(Stop::error("optional.none() dereference")),
        },
        ("first", [List(items)]) => Value::optional(items.first().cloned()),
        ("last", [List(items)]) => Value::optional(items.last().cloned()),
        _ => return Ok(None),
    }))
}

pub(super) fn call(name: &str, arguments: &[Value], _: &mut Budget) -> Outcome<Option<Value>> {
    Ok(Some(match (name, arguments) {
        ("size", [Text(text)]) => Value::count(text.chars().count()),
        ("contains", [Text(text), Text(part)]) => Bool(text.contains(&**part)),
        ("startsWith", [Text(text), Text(part)]) => Bool(text.starts_with(&**part)),
        ("endsWith", [Text(text), Text(part)]) => Bool(text.ends_with(&**part)),
        ("jsonpatch.escapeKey", [Text(key)]) => Value::text(key.replace('~', "~0").replace('/', "~1")),
        ("optional.unwrap" | "unwrapOpt", [List(items)]) => {
            let inner = items.iter().map(|item| match item {
                Optional(inner) => Ok((***inner).clone()),
                _ => Err(Stop::no_overload()),
            });
            Value::list(inner.collect::<Outcome<Vec<_>>>()?.into_iter().flatten())
        }
        _ => return Ok(None),
    }))
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null | Bool(false) | Value::Int(0) | Value::Uint(0) | Value::Double(0.0) => true,
        Text(text) => text.is_empty(),
        Bytes(bytes) => bytes.is_empty(),
        List(items) => items.is_empty(),
        Map(entries) => entries.is_empty(),
        _ => false,
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null_type",
        Bool(_) => "bool",
        Value::Int(_) => "int",
        Value::Uint(_) => "uint",
        Value::Double(_) => "double",
        Text(_) | Value::Unknown { .. } | Value::Partial(_) => "string",
        Value::Message(_) => "Object",
        Bytes(_) => "bytes",
        List(_) => "list",
        Map(_) => "map",
        Optional(_) => "optional_type",
        Value::Type(_) => "type",
        Value::Opaque(opaque) => match &**opaque {
            Opaque::Time(::cel::Value::Duration(_)) => "google.protobuf.Duration",
            Opaque::Time(_) => "google.protobuf.Timestamp",
            Opaque::Quantity(_) => "kubernetes.Quantity",
            Opaque::Ip(_) => "net.IP",
            Opaque::Cidr(_) => "net.CIDR",
            Opaque::Semver(_) => "kubernetes.Semver",
            Opaque::Url(_) => "kubernetes.URL",
            Opaque::Format(_) => "kubernetes.NamedFormat",
            Opaque::Image(_) => "kyverno.image",
        },
    }
}
