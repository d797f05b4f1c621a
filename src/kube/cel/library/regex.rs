//! `matches`, `find` and `findAll`.

use crate::kube::cel::budget::{BYTES_PER_STEP, Budget};
use crate::kube::cel::value::Value::{Bool, Int, Text};
use crate::kube::cel::value::{Outcome, Stop, Value};
use crate::kube::re2;

pub(super) fn call(name: &str, arguments: &[Value], budget: &mut Budget) -> Outcome<Option<Value>> {
    let (text, pattern, limit) = match (name, arguments) {
        ("matches" | "find" | "findAll", [Text(text), Text(pattern)]) => (text, pattern, -1),
        ("findAll", [Text(text), Text(pattern), Int(limit)]) => (text, pattern, *limit),
        _ => return Ok(None),
    };
    budget.spend((text.len() / BYTES_PER_STEP + 1).saturating_mul(pattern.len() / 4))?;
    budget.spend_once(pattern, 5_000)?;
    let regex = re2::compile(pattern)
        .ok_or_else(|| Stop::Unknown("a pattern that is invalid or too large".into()))?;
    Ok(Some(match name {
        "matches" => Bool(regex.is_match(text)),
        "find" => Value::text(regex.find(text).map_or("", |found| found.as_str())),
        _ => {
            let all = regex.find_iter(text).take(usize::try_from(limit).unwrap_or(usize::MAX));
            let all = all.map(|found| budget.spend(10).map(|()| Value::text(found.as_str())));
            Value::list(all.collect::<Outcome<Vec<_>>>()?)
        }
    }))
}
