//! Sprig's functions for text.

use super::super::format::quote;
use super::super::value::{List, STRING_LIST, STRING_MAP, UNIT, Value, fits};
use super::{Call, Function, Result, cut, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("toString", "a", |c| ok(c.any(0).to_string())),
    Function("upper", "s", |c| ok(c.ascii(0)?.to_ascii_uppercase())),
    Function("lower", "s", |c| ok(c.ascii(0)?.to_ascii_lowercase())),
    Function("title", "s", |c| {
        let words = c.ascii(0)?.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        ok(words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect::<String>())
    }),
    Function("untitle", "s", |c| {
        let words = c.ascii(0)?.split_inclusive(char::is_whitespace);
        ok(words.map(|word| word[..1].to_ascii_lowercase() + &word[1..]).collect::<String>())
    }),
    Function("swapcase", "s", |c| {
        let swap = |c: char| if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
        ok(c.ascii(0)?.chars().map(swap).collect::<String>())
    }),
    Function("initials", "s", |c| ok(c.ascii(0)?.split_whitespace().map(|it| &it[..1]).collect::<String>())),
    Function("nospace", "s", |c| ok(c.ascii(0)?.split_whitespace().collect::<String>())),
    Function("trim", "s", |c| ok(c.text(0).trim())),
    Function("trimAll trimall", "ss", |c| {
        c.budget.spend(c.text(0).len().saturating_mul(c.text(1).len()) / UNIT)?;
        ok(c.text(1).trim_matches(|it| c.text(0).contains(it)))
    }),
    Function("trimPrefix", "ss", |c| ok(c.text(1).strip_prefix(c.text(0)).unwrap_or(c.text(1)))),
    Function("trimSuffix", "ss", |c| ok(c.text(1).strip_suffix(c.text(0)).unwrap_or(c.text(1)))),
    Function("contains", "ss", |c| ok(c.text(1).contains(c.text(0)))),
    Function("hasPrefix", "ss", |c| ok(c.text(1).starts_with(c.text(0)))),
    Function("hasSuffix", "ss", |c| ok(c.text(1).ends_with(c.text(0)))),
    Function("trunc", "is", |c| match (c.int(0), c.text(1).len() as i64) {
        (keep @ 0.., length) => cut(c.text(1), 0, keep.min(length)),
        (keep, length) => cut(c.text(1), (length + keep).max(0), length),
    }),
    Function("substr", "iis", |c| match (c.int(0), c.int(1), c.text(2).len() as i64) {
        (..0, end, _) => cut(c.text(2), 0, end),
        (start, end, length) => cut(c.text(2), start, if end < 0 { length } else { end.min(length) }),
    }),
    Function("abbrev", "is", |c| match c.int(0) {
        width @ 4.. if width < c.text(1).len() as i64 => ok(format!("{}...", cut(c.text(1), 0, width - 3)?)),
        _ => ok(c.text(1)),
    }),
    Function("repeat", "is", |c| {
        fits(c.count(0)?.saturating_mul(c.text(1).len()))?;
        ok(c.text(1).repeat(c.count(0)?))
    }),
    Function("replace", "sss", |c| ok(replace(c.text(2), c.text(0), c.text(1))?)),
    Function("indent nindent", "is", |c| {
        fits(c.count(0)?)?;
        let start = format!("\n{}", " ".repeat(c.count(0)?));
        ok(start[usize::from(c.name == "indent")..].to_owned() + &replace(c.text(1), "\n", &start)?)
    }),
    Function("plural", "ssi", |c| ok(c.text(usize::from(c.int(2) != 1)))),
    Function("cat", "a*", |c| ok(texts(c.values).join(" "))),
    Function("quote", "a*", |c| {
        ok(texts(c.values).iter().map(|it| quote(it)).collect::<Result<Vec<_>>>()?.join(" "))
    }),
    Function("squote", "a*", |c| {
        ok(texts(c.values).iter().map(|it| format!("'{it}'")).collect::<Vec<_>>().join(" "))
    }),
    Function("toStrings", "a", |c| ok(string_list(items(c, 0)))),
    Function("join", "sa", |c| {
        let items = items(c, 1);
        fits(items.len().saturating_mul(c.text(0).len()))?;
        ok(items.join(c.text(0)))
    }),
    Function("sortAlpha", "a", sort),
    Function("splitList", "ss", |c| ok(string_list(split(c.text(1), c.text(0), -1)?))),
    Function("split", "ss", |c| Ok(numbered(split(c.text(1), c.text(0), -1)?))),
    Function("splitn", "sis", |c| Ok(numbered(split(c.text(2), c.text(0), c.int(1))?))),
];

pub fn string_list(items: impl IntoIterator<Item = impl Into<Value>>) -> List {
    List::new(STRING_LIST, items.into_iter().map(Into::into))
}

fn texts(values: &[Value]) -> Vec<String> {
    values.iter().filter(|value| !value.is_nil()).map(Value::to_string).collect()
}

/// The items of a list as text. Any other value counts as a list of one.
fn items(call: &Call, at: usize) -> Vec<String> {
    texts(call.list(at).unwrap_or(std::slice::from_ref(call.any(at))))
}

fn sort(call: &Call) -> Result<Value> {
    let Value::List(list) = call.any(0) else { return ok(string_list([call.any(0).to_string()])) };
    let mut items = items(call, 0);
    // Sprig sorts a `[]string` in place, which its other holders would see.
    let is_shared = list.go_type == STRING_LIST && std::sync::Arc::strong_count(list) > 1;
    if is_shared && !list.shuffled && !items.is_sorted() {
        return unknown("it changes a list in place");
    }
    items.sort();
    ok(string_list(items))
}

fn replace(text: &str, old: &str, new: &str) -> Result<String> {
    fits(text.matches(old).count().saturating_mul(new.len()))?;
    Ok(text.replace(old, new))
}

fn split<'a>(text: &'a str, separator: &str, limit: i64) -> Result<Vec<&'a str>> {
    fits(text.matches(separator).count() * UNIT)?;
    match usize::try_from(limit) {
        Ok(_) if separator.is_empty() => unknown("an empty separator"),
        Err(_) if separator.is_empty() => Ok(text.split_inclusive(|_| true).collect()),
        limit => Ok(text.splitn(limit.unwrap_or(usize::MAX), separator).collect()),
    }
}

fn numbered(parts: Vec<&str>) -> Value {
    Value::map(
        STRING_MAP,
        parts.into_iter().enumerate().map(|(at, part)| (format!("_{at}").into(), part.into())),
    )
}
