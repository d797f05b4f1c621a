//! Sprig's functions for lists.

use std::sync::Arc;

use super::super::value::{ANY_LIST, List, UNIT, Value, fits};
use super::numbers::integer;
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("list tuple", "a*", |c| copy(c.values)),
    Function("first mustFirst", "a", |c| Ok(c.list(0)?.first().cloned().unwrap_or(Value::Nil))),
    Function("last mustLast", "a", |c| Ok(c.list(0)?.last().cloned().unwrap_or(Value::Nil))),
    Function("rest mustRest", "a", |c| c.list(0)?.split_first().map_or_else(nil, |parts| copy(parts.1))),
    Function("initial mustInitial", "a", |c| c.list(0)?.split_last().map_or_else(nil, |parts| copy(parts.1))),
    Function("append push mustAppend mustPush", "aa", |c| copy(c.list(0)?.iter().chain(c.from(1)))),
    Function("prepend mustPrepend", "aa", |c| copy(c.from(1).iter().chain(c.list(0)?))),
    Function("reverse mustReverse", "a", |c| copy(c.list(0)?.iter().rev())),
    Function("compact mustCompact", "a", |c| copy(c.list(0)?.iter().filter(|item| item.is_true()))),
    Function("concat", "a*", |c| {
        let items = (0..c.values.len()).map(|at| c.list(at)).collect::<Result<Vec<_>>>()?.concat();
        if items.is_empty() { nil() } else { Ok(Value::list(items)) }
    }),
    Function("uniq mustUniq", "a", |c| {
        let items = c.list(0)?;
        spend_on_pairs(c, items, items)?;
        copy(items.iter().enumerate().filter(|(at, item)| !items[..*at].contains(item)).map(|it| it.1))
    }),
    Function("without mustWithout", "aa*", |c| {
        spend_on_pairs(c, c.list(0)?, c.from(1))?;
        copy(c.list(0)?.iter().filter(|item| !c.from(1).contains(item)))
    }),
    Function("has mustHas", "aa", |c| ok(!c.any(1).is_nil() && c.list(1)?.contains(c.any(0)))),
    Function("slice mustSlice", "aa*", slice),
    Function("chunk mustChunk", "ia", |c| {
        let Ok(size @ 1..) = c.count(0) else { return unknown("a size below 1") };
        ok(List::new("[][]interface {}", c.list(1)?.chunks(size).map(|chunk| Value::list(chunk.to_vec()))))
    }),
    Function("until", "i", |c| ok(steps(0, c.int(0).into(), c.int(0).signum())?)),
    Function("untilStep", "iii", |c| ok(steps(c.int(0), c.int(1).into(), c.int(2))?)),
    Function("seq", "i*", |c| {
        let (start, end, step) = match c.values.len() {
            1 => (1, c.int(0), None),
            2 => (c.int(0), c.int(1), None),
            3 => (c.int(0), c.int(2), Some(c.int(1))),
            _ => return ok(""),
        };
        let direction = if end < start { -1 } else { 1 };
        let list = steps(start, i128::from(end) + i128::from(direction), step.unwrap_or(direction))?;
        ok(list.items.iter().map(Value::to_string).collect::<Vec<_>>().join(" "))
    }),
];

fn copy<'a>(items: impl IntoIterator<Item = &'a Value>) -> Result<Value> {
    Ok(Value::list(items.into_iter().cloned()))
}

fn nil() -> Result<Value> {
    ok(List { is_nil: true, ..List::new(ANY_LIST, []) })
}

fn spend_on_pairs(call: &Call, items: &[Value], others: &[Value]) -> Result<()> {
    let mut size = 0;
    items.iter().try_for_each(|item| item.measure(&mut size, 0))?;
    call.budget.spend(size.saturating_mul(others.len()) / UNIT)
}

fn slice(call: &Call) -> Result<Value> {
    let items = call.list(0)?;
    if items.is_empty() {
        return Ok(Value::Nil);
    }
    let length = items.len() as i64;
    let (start, end) = (integer(call.any(1))?, call.values.get(2).map_or(Ok(length), integer)?);
    if start < 0 || start > end {
        return broken("slice index out of bounds");
    }
    // Go allows an end up to the slice's capacity, which we don't know.
    let Some(items) = items.get(start as usize..end as usize) else { return unknown("an end past the list") };
    Ok(Value::List(Arc::new(List::new(call.any(0).go_type(), items.to_vec()))))
}

fn steps(start: i64, stop: i128, step: i64) -> Result<List> {
    let (distance, size) = (stop - i128::from(start), u128::from(step.unsigned_abs()));
    let advances = step != 0 && distance.signum() == i128::from(step.signum());
    let count = if advances { distance.unsigned_abs().div_ceil(size) } else { 0 };
    fits(usize::try_from(count).unwrap_or(usize::MAX).saturating_mul(UNIT))?;
    Ok(List::new("[]int", (0..count as i64).map(|at| Value::Int(start.wrapping_add(at.wrapping_mul(step))))))
}
