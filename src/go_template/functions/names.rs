//! Functions that make names and take paths and URLs apart.

use std::sync::LazyLock;

use regex::Regex;

use super::super::value::{ANY_MAP, Value};
use super::patterns::{Pattern, matches};
use super::{Call, Function, Result, broken, ok, unknown};

pub const TABLE: &[Function] = &[
    Function("normalize", "s", |c| ok(normalize(c.text(0)))),
    Function("slugify", "a*", slugify),
    Function("snakecase", "s", |c| ok(words(c.text(0))?.join("_"))),
    Function("kebabcase", "s", |c| ok(words(c.text(0))?.join("-"))),
    Function("camelcase", "s", |c| {
        if c.text(0).contains(char::is_uppercase) {
            return unknown("capital letters");
        }
        ok(words(c.text(0))?.iter().map(|word| word[..1].to_uppercase() + &word[1..]).collect::<String>())
    }),
    Function("base osBase", "s", |c| {
        let last = c.text(0).rsplit('/').find(|part| !part.is_empty());
        ok(last.unwrap_or(if c.text(0).is_empty() { "." } else { "/" }))
    }),
    Function("dir osDir", "s", |c| ok(clean(c.text(0).trim_end_matches(|c| c != '/')))),
    Function("clean osClean", "s", |c| ok(clean(c.text(0)))),
    Function("ext osExt", "s", |c| {
        let end = c.text(0).rfind(['.', '/']).map(|at| &c.text(0)[at..]);
        ok(end.filter(|end| end.starts_with('.')).unwrap_or_default())
    }),
    Function("isAbs osIsAbs", "s", |c| ok(c.text(0).starts_with('/'))),
    Function("urlParse", "s", parse_url),
];

/// Argo CD's `SanitizeName`.
pub fn normalize(name: &str) -> String {
    let lower = name.chars().filter_map(|c| c.to_lowercase().next());
    let name: String =
        lower.map(|c| if c.is_ascii_alphanumeric() || c == '.' { c } else { '-' }).take(253).collect();
    name.trim_matches(['-', '.']).to_owned()
}

fn slugify(call: &Call) -> Result<Value> {
    let (mut text, limit, whole_words) = match (call.is_flux, call.values) {
        (true, [Value::Text(_)]) => {
            let text = call.ascii(0)?.replace('&', "and").replace('@', "at").replace(['"', '\''], "");
            (text.to_ascii_lowercase(), 63, true)
        }
        (false, []) => return ok(""),
        (false, [Value::Text(name)]) => (normalize(name), 50, true),
        (false, [Value::Int(limit), Value::Text(name)]) => (normalize(name), *limit, true),
        (false, [Value::Int(limit), Value::Bool(whole), .., Value::Text(name)]) => {
            (normalize(name), *limit, *whole)
        }
        _ => return broken("wrong number or types of arguments"),
    };
    let Ok(limit @ 1..) = usize::try_from(limit) else { return unknown("a length below 1") };
    if !whole_words {
        text.truncate(limit);
    }
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join("-");
    let slug = slug.trim_matches(['-', '_']);
    ok(slug.get(..=limit).map_or(slug, |head| &head[..head.rfind('-').unwrap_or(limit)]))
}

/// Splits a name into lower-case words. Sprig's rules for digits and acronyms aren't modelled.
fn words(name: &str) -> Result<Vec<String>> {
    static SIMPLE: Pattern = LazyLock::new(|| Regex::new("^([A-Z]?[a-z]+(([-_ ][A-Z]?|[A-Z])[a-z]+)*)?$"));
    if !matches(&SIMPLE, name) {
        return unknown("a name that isn't plain words");
    }
    let spaced: String =
        name.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c])).collect();
    Ok(spaced.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect())
}

fn clean(path: &str) -> String {
    let (root, mut parts) = (if path.starts_with('/') { "/" } else { "" }, Vec::new());
    for part in path.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else if part != ".." || root.is_empty() {
            parts.push(part);
        }
    }
    if parts.is_empty() && root.is_empty() { ".".into() } else { root.to_owned() + &parts.join("/") }
}

fn parse_url(call: &Call) -> Result<Value> {
    static PLAIN: Pattern = LazyLock::new(|| {
        Regex::new(concat!(
            r"^(?-u)(?<scheme>[a-z][a-z0-9+]*)://((?<userinfo>[\w.-]+)@)?",
            r"(?<host>(?<hostname>[\w.-]+)(:\d+)?)",
            r"(?<path>/[\w./~:@+-]*)?(\?(?<query>[\w./=&+%-]*))?(#(?<fragment>[\w./-]*))?$",
        ))
    });
    let Some(parts) = PLAIN.as_ref().ok().and_then(|url| url.captures(call.text(0))) else {
        return unknown("an unusual URL");
    };
    let keys = ["scheme", "userinfo", "host", "hostname", "path", "query", "fragment", "opaque"];
    Ok(Value::map(ANY_MAP, keys.map(|key| (key.into(), parts.name(key).map_or("", |it| it.as_str()).into()))))
}
