//! Regular expressions as Go reads them, for a CRD's `pattern` and for CEL.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use regex::{Regex, RegexBuilder};
use regex_automata::Input;
use regex_automata::hybrid::dfa::DFA;

use crate::manifest::Answer;

const MAX_PATTERN_BYTES: usize = 10_000;
const MAX_PROGRAM_BYTES: usize = 2 << 20;
const MAX_CACHED: usize = 512;

thread_local! {
    static CACHE: RefCell<HashMap<String, Option<Rc<Regex>>>> = RefCell::default();
}

/// `None` doesn't mean that the pattern is invalid: it may be one that only Go reads.
pub fn compile(pattern: &str) -> Option<Rc<Regex>> {
    CACHE.with_borrow_mut(|cache| {
        if let Some(known) = cache.get(pattern) {
            return known.clone();
        }
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.entry(pattern.to_owned()).or_insert(build(pattern).map(Rc::new)).clone()
    })
}

/// Yes if `pattern` matches every text that starts with `start`, no if it matches none, and
/// otherwise unknown.
pub fn matches_what_starts_with(pattern: &str, start: &str) -> Answer {
    let settle = || {
        let automaton = DFA::new(compile(pattern).filter(|_| !start.is_empty())?.as_str()).ok()?;
        let mut cache = automaton.create_cache();
        let mut state = automaton.start_state_forward(&mut cache, &Input::new(start)).ok()?;
        for byte in start.bytes() {
            state = automaton.next_state(&mut cache, state, byte).ok()?;
            if state.is_match() || state.is_dead() {
                return Some(state.is_match());
            }
        }
        None
    };
    settle().into()
}

/// Why Go refuses `pattern`. It knows only the usual mistakes, so `None` doesn't mean that
/// the pattern is valid.
pub fn certain_fault(pattern: &str) -> Option<&'static str> {
    // Quoted stretches, and classes within classes, hide what would be operators.
    if pattern.contains("\\Q") || pattern.contains("[:") {
        return None;
    }
    let (mut rest, mut depth, mut has_operand) = (pattern.chars(), 0_isize, false);
    while let Some(character) = rest.next() {
        match character {
            '\\' => _ = rest.next(),
            '[' => {
                let members = rest.as_str().strip_prefix('^').unwrap_or(rest.as_str());
                rest = members.strip_prefix(']').unwrap_or(members).chars();
                while let Some(member) = rest.next().filter(|it| *it != ']') {
                    if member == '\\' {
                        rest.next();
                    }
                }
            }
            '(' if ["?=", "?!", "?<=", "?<!"].iter().any(|it| rest.as_str().starts_with(it)) => {
                return Some("Go's regular expressions have no lookahead or lookbehind");
            }
            '(' => depth += 1,
            ')' => depth -= 1,
            '*' | '+' if !has_operand => return Some("a `*` or `+` has nothing to repeat: any text is `.*`"),
            _ => {}
        }
        has_operand = !matches!(character, '(' | '|');
    }
    (depth != 0).then_some("the parentheses of this regular expression don't pair up")
}

fn build(pattern: &str) -> Option<Regex> {
    if pattern.len() > MAX_PATTERN_BYTES {
        return None;
    }
    RegexBuilder::new(&from_re2(pattern)?).octal(true).size_limit(MAX_PROGRAM_BYTES).build().ok()
}

/// Translates RE2 to the `regex` crate's syntax. In RE2, `\d` and the like are ASCII, classes don't nest,
/// and a brace that starts no count is a literal.
fn from_re2(pattern: &str) -> Option<String> {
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
            // `--` is set difference in the `regex` crate, but part of a range in RE2.
            '-' if in_class && rest.starts_with('-') => return None,
            '[' | '&' | '~' if in_class => format!(r"\{letter}"),
            ']' => {
                in_class = false;
                "]".into()
            }
            '{' if !is_count(rest) => r"\{".into(),
            _ => letter.into(),
        };
    }
    Some(out)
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
