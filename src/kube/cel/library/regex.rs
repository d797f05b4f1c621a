//! `matches`, `find` and `findAll`, with patterns read as RE2 reads them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use regex::{Regex, RegexBuilder};

use super::Library;
use crate::kube::cel::budget::{BYTES_PER_STEP, Budget};
use crate::kube::cel::value::Value::{Bool, Int, Text};
use crate::kube::cel::value::{Outcome, Stop, Value};

pub(super) const LIBRARY: Library = Library { functions: "matches", methods: "matches find findAll", call };

const MAX_PATTERN_BYTES: usize = 10_000;
const MAX_PROGRAM_BYTES: usize = 2 << 20;
const MAX_CACHED: usize = 512;

thread_local! {
    static CACHE: RefCell<HashMap<Rc<str>, Outcome<Rc<Regex>>>> = RefCell::default();
}

fn call(name: &str, arguments: &[Value], budget: &mut Budget) -> Outcome<Option<Value>> {
    let (text, pattern, limit) = match (name, arguments) {
        ("matches" | "find" | "findAll", [Text(text), Text(pattern)]) => (text, pattern, -1),
        ("findAll", [Text(text), Text(pattern), Int(limit)]) => (text, pattern, *limit),
        _ => return Ok(None),
    };
    budget.spend((text.len() / BYTES_PER_STEP + 1).saturating_mul(pattern.len() / 4))?;
    budget.spend_once(pattern, 5_000)?;
    let regex = cached(pattern)?;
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

fn cached(pattern: &Rc<str>) -> Outcome<Rc<Regex>> {
    CACHE.with_borrow_mut(|cache| {
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.entry(pattern.clone()).or_insert_with(|| compile(pattern)).clone()
    })
}

/// A pattern that fails here may be one that only RE2 reads, so it is unknown and no error.
fn compile(pattern: &str) -> Outcome<Rc<Regex>> {
    let build =
        || RegexBuilder::new(&from_re2(pattern)).octal(true).size_limit(MAX_PROGRAM_BYTES).build().ok();
    let regex = (pattern.len() <= MAX_PATTERN_BYTES).then(build).flatten();
    regex.map(Rc::new).ok_or_else(|| Stop::Unknown("a pattern that is invalid or too large".into()))
}

/// In RE2 the short classes are ASCII, classes don't nest, and a brace that counts nothing is
/// itself.
fn from_re2(pattern: &str) -> String {
    let mut out = String::new();
    let mut letters = pattern.chars();
    let mut in_class = false;
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        let mut copy_through = |end: char| {
            let length = rest.find(end).map_or(rest.len(), |at| at + 1);
            letters = rest[length..].chars();
            format!("{letter}{}", &rest[..length])
        };
        out += &match letter {
            '\\' if ["p{", "P{", "x{"].iter().any(|start| rest.starts_with(start)) => copy_through('}'),
            '\\' if rest.starts_with('Q') => {
                let (quoted, after) = rest[1..].split_once(r"\E").unwrap_or((&rest[1..], ""));
                letters = after.chars();
                regex::escape(quoted)
            }
            '\\' => {
                let class = letters.next().map_or(r"\".into(), escaped);
                // A dash after a class starts no range.
                let is_dash = in_class && class.starts_with('[') && letters.as_str().starts_with('-');
                if is_dash { class + r"\" + &String::from_iter(letters.next()) } else { class }
            }
            '[' if in_class && rest.starts_with(':') && rest.contains(":]") => copy_through(']'),
            '[' if !in_class => {
                in_class = true;
                if rest.starts_with(']') || rest.starts_with("^]") { copy_through(']') } else { "[".into() }
            }
            '[' | '&' | '~' if in_class => format!(r"\{letter}"),
            ']' => {
                in_class = false;
                "]".into()
            }
            '{' if !is_count(rest) => r"\{".into(),
            _ => letter.into(),
        };
    }
    out
}

fn escaped(letter: char) -> String {
    match letter {
        'd' => "[0-9]".into(),
        'D' => "[^0-9]".into(),
        'w' => "[0-9A-Za-z_]".into(),
        'W' => "[^0-9A-Za-z_]".into(),
        's' => r"[\t\n\f\r ]".into(),
        'S' => r"[^\t\n\f\r ]".into(),
        'b' | 'B' => format!(r"(?-u:\{letter})"),
        '<' | '>' => letter.into(),
        _ => format!(r"\{letter}"),
    }
}

fn is_count(rest: &str) -> bool {
    rest.starts_with(|letter: char| letter.is_ascii_digit())
        && rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ',').starts_with('}')
}
