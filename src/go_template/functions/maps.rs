//! Sprig's functions for maps.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::super::value::{ANY_LIST, ANY_MAP, Entries, List, Map, STRING_LIST, Value};
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("dict", "a*", |c| {
        let entry = |pair: &[Value]| (pair[0].to_string().into(), pair.get(1).cloned().unwrap_or("".into()));
        Ok(Value::map(ANY_MAP, c.values.chunks(2).map(entry)))
    }),
    Function("get", "ms", |c| Ok(get(c, 0, 1).unwrap_or("".into()))),
    Function("hasKey", "ms", |c| ok(get(c, 0, 1).is_some())),
    Function("pluck", "sm*", |c| Ok(Value::list((1..c.values.len()).filter_map(|at| get(c, at, 0))))),
    Function("dig", "aaaa*", dig),
    Function("keys", "m*", |c| {
        let keys = (0..c.values.len()).flat_map(|at| entries(c, at).into_keys().map(Value::Text));
        ok(List { shuffled: true, ..List::new(STRING_LIST, keys) })
    }),
    Function("values", "m", |c| {
        ok(List { shuffled: true, ..List::new(ANY_LIST, entries(c, 0).into_values()) })
    }),
    Function("pick", "ms*", |c| {
        Ok(Value::map(
            ANY_MAP,
            (1..c.values.len()).filter_map(|at| Some((c.text(at).into(), get(c, 0, at)?))),
        ))
    }),
    Function("omit", "ms*", |c| {
        let mut entries = entries(c, 0);
        for at in 1..c.values.len() {
            entries.remove(c.text(at));
        }
        Ok(Value::map(ANY_MAP, entries))
    }),
    Function("set", "msa", |c| change(c, |map| map.put(c.text(1), Some(c.any(2).clone())))),
    Function("unset", "ms", |c| change(c, |map| map.put(c.text(1), None))),
    Function("merge mustMerge mergeOverwrite mustMergeOverwrite", "mm*", |c| {
        let overwrite = c.name.ends_with("Overwrite");
        change(c, |map| (1..c.values.len()).try_for_each(|at| merge(map, entries(c, at), overwrite)))
    }),
    Function("deepCopy mustDeepCopy", "a", |c| {
        if c.any(0).is_nil() { unknown("nil") } else { Ok(copy(c.any(0))) }
    }),
];

fn get(call: &Call, map: usize, key: usize) -> Option<Value> {
    call.map(map)?.get(call.text(key))
}

fn entries(call: &Call, at: usize) -> Entries {
    call.map(at).map(|map| map.entries().clone()).unwrap_or_default()
}

fn change(call: &Call, change: impl FnOnce(&Map) -> Result<()>) -> Result<Value> {
    call.map(0).map_or_else(|| unknown("a nil map"), |map| change(map))?;
    Ok(call.any(0).clone())
}

fn dig(call: &Call) -> Result<Value> {
    let [keys @ .., default, map] = call.values else { return Ok(Value::Nil) };
    if keys.iter().any(|key| !matches!(key, Value::Text(_))) {
        return broken("interface conversion: a key is not a string");
    }
    let mut value = map.clone();
    for at in 0..keys.len() {
        let next = match &value {
            Value::Map(map) if map.go_type == ANY_MAP => map.get(call.text(at)),
            _ => return broken(format!("interface conversion: {} is not {ANY_MAP}", value.go_type())),
        };
        let Some(next) = next else { return Ok(default.clone()) };
        value = next;
    }
    Ok(value)
}

fn merge(target: &Map, source: Entries, overwrite: bool) -> Result<()> {
    for (key, new) in source {
        match (target.get(&key), &new) {
            (_, Value::Nil) => return unknown("a null"),
            (None, _) => target.put(&key, Some(new))?,
            (Some(Value::Map(old)), Value::Map(new)) if old.go_type == ANY_MAP && new.go_type == ANY_MAP => {
                // A map that only its parent holds can be part of no cycle but the parent's.
                let is_private = Arc::strong_count(&old) == 2 && !target.nested.load(Relaxed);
                let source = new.entries().clone();
                old.nested.store(!is_private, Relaxed);
                let merged = merge(&old, source, overwrite);
                old.nested.store(true, Relaxed);
                merged?;
            }
            (Some(old), _) if old.is_collection() || new.is_collection() => match old {
                Value::List(_) if old.go_type() == new.go_type() && (overwrite || !old.is_true()) => {
                    target.put(&key, Some(new))?;
                }
                Value::List(_) if old.go_type() == new.go_type() => {}
                _ => return unknown("values of different types"),
            },
            (Some(old), _) if overwrite || !old.is_true() => target.put(&key, Some(new))?,
            _ => {}
        }
    }
    Ok(())
}

fn copy(value: &Value) -> Value {
    match value {
        Value::Map(map) => {
            Value::map(map.go_type, map.entries().iter().map(|(key, it)| (key.clone(), copy(it))))
        }
        Value::List(list) => {
            List { is_nil: list.is_nil, ..List::new(list.go_type, list.items.iter().map(copy)) }.into()
        }
        _ => value.clone(),
    }
}
