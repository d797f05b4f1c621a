//! A `pattern` with its anchors, after `pkg/engine/validate` and `pkg/engine/anchor`.
//!
//! Kyverno stops at the first field that fails. Here that field still decides, and the search goes
//! on for the others.

use serde_json::{Map, Value};

use super::comparison;
use crate::manifest::{Answer, Step, is_placeholder};
use crate::text::glob_match;

pub enum Pattern {
    /// In the order in which Kyverno looks at them.
    Map(Vec<Entry>),
    List(Vec<Pattern>),
    Scalar(Value),
}

pub struct Entry {
    anchor: Anchor,
    key: String,
    /// Only the keys of labels and annotations may hold wildcards.
    is_wildcard: bool,
    /// Whether this entry, or anything below it, can make the rule not apply.
    may_skip: bool,
    pattern: Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    /// `(key)`: if this doesn't match, its siblings are not looked at.
    Condition,
    /// `=(key)`: it must match if it is there.
    Equality,
    /// `X(key)`: it must not be there.
    Negation,
    /// `^(key)`: some item of it must match.
    Existence,
    /// `<(key)`: if this is there and doesn't match, the rule doesn't apply.
    Global,
    None,
}

pub enum Match {
    Holds,
    /// A condition isn't met. `is_direct` is false if the condition is in a deeper mapping or list.
    Skipped {
        is_direct: bool,
    },
    /// The path of each field that fails, innermost step first.
    Fails(Vec<Vec<Step>>),
    Unknown,
}

impl Match {
    fn of(answer: Answer) -> Self {
        match answer {
            Answer::Yes => Self::Holds,
            Answer::No => Self::Fails(vec![Vec::new()]),
            Answer::Unknown => Self::Unknown,
        }
    }

    fn under(mut self, step: impl Fn() -> Step) -> Self {
        if let Self::Fails(paths) = &mut self {
            paths.iter_mut().for_each(|path| path.push(step()));
        }
        self
    }

    fn answer(&self) -> Answer {
        match self {
            Self::Holds => Answer::Yes,
            Self::Unknown => Answer::Unknown,
            _ => Answer::No,
        }
    }
}

impl Pattern {
    /// `above` holds the keys of the two mappings around it, the outer one first.
    pub fn of(written: &Value, above: [&str; 2]) -> Self {
        match written {
            Value::Array(items) => Self::List(items.iter().map(|item| Self::of(item, ["", ""])).collect()),
            Value::Object(entries) => {
                let mut all: Vec<_> = entries.iter().map(|(key, it)| Entry::of(key, it, above)).collect();
                // The anchors come first. Of the rest, those with anchors inside do, and in reverse.
                all.sort_by(|one, other| {
                    let rank =
                        |it: &Entry| (it.anchor, it.anchor == Anchor::None && !it.pattern.has_anchors());
                    let by_key = one.key.cmp(&other.key);
                    let is_reversed = one.anchor >= Anchor::Global && !rank(one).1;
                    rank(one).cmp(&rank(other)).then(if is_reversed { by_key.reverse() } else { by_key })
                });
                Self::Map(all)
            }
            scalar => Self::Scalar(scalar.clone()),
        }
    }

    fn any_entry(&self, test: &impl Fn(&Entry) -> bool) -> bool {
        match self {
            Self::Map(entries) => entries.iter().any(|entry| test(entry) || entry.pattern.any_entry(test)),
            Self::List(items) => items.iter().any(|item| item.any_entry(test)),
            Self::Scalar(_) => false,
        }
    }

    fn has_anchors(&self) -> bool {
        self.any_entry(&|entry| entry.anchor != Anchor::None)
    }

    pub fn against(&self, value: &Value) -> Match {
        match (self, value) {
            (Self::Map(entries), Value::Object(fields)) => against_map(entries, fields),
            (Self::List(patterns), Value::Array(items)) => match patterns.first() {
                Some(Self::List(_)) if items.len() >= patterns.len() => {
                    against_items(patterns.iter().zip(items))
                }
                Some(Self::List(_)) | None => Match::of(Answer::No),
                Some(first) => against_items(items.iter().map(|item| (first, item))),
            },
            (Self::Scalar(pattern), Value::Array(items)) => {
                let each = items.iter().map(|item| Match::of(comparison::matches(item, pattern)));
                combine_items(each)
            }
            (Self::Scalar(pattern), _) => Match::of(comparison::matches(value, pattern)),
            (_, Value::String(text)) if is_placeholder(text) => Match::Unknown,
            _ => Match::of(Answer::No),
        }
    }
}

fn against_items<'p>(pairs: impl Iterator<Item = (&'p Pattern, &'p Value)>) -> Match {
    combine_items(pairs.map(|(pattern, item)| pattern.against(item)))
}

/// Items that a condition skips don't count, unless it skips them all.
fn combine_items(each: impl Iterator<Item = Match>) -> Match {
    let (mut failures, mut is_unknown, mut any_holds, mut any_skipped) = (Vec::new(), false, false, false);
    for (index, result) in each.enumerate() {
        match result.under(|| Step::Item { index, name: None }) {
            Match::Holds => any_holds = true,
            Match::Skipped { .. } => any_skipped = true,
            Match::Fails(paths) => failures.extend(paths),
            Match::Unknown => is_unknown = true,
        }
    }
    match () {
        _ if !failures.is_empty() => Match::Fails(failures),
        _ if is_unknown => Match::Unknown,
        _ if any_skipped && !any_holds => Match::Skipped { is_direct: false },
        _ => Match::Holds,
    }
}

fn against_map(entries: &[Entry], fields: &Map<String, Value>) -> Match {
    let (anchors, others) = entries.split_at(entries.partition_point(|it| it.anchor < Anchor::Global));
    let (mut failures, mut is_unknown, mut any_holds, mut any_skipped) = (Vec::new(), false, false, false);
    for entry in anchors {
        match entry.against(fields) {
            Match::Holds => any_holds = true,
            Match::Fails(paths) => failures.extend(paths),
            _ if !failures.is_empty() => {}
            Match::Skipped { is_direct: true } => return Match::Skipped { is_direct: false },
            Match::Skipped { .. } => any_skipped = true,
            Match::Unknown if entry.may_skip => return Match::Unknown,
            Match::Unknown => is_unknown = true,
        }
    }
    if any_skipped && !any_holds && failures.is_empty() {
        return if is_unknown { Match::Unknown } else { Match::Skipped { is_direct: false } };
    }
    for entry in others {
        match entry.against(fields) {
            Match::Holds => {}
            Match::Fails(paths) => failures.extend(paths),
            Match::Unknown if !entry.may_skip => is_unknown = true,
            _ if !failures.is_empty() => break,
            skipped => return if is_unknown { Match::Unknown } else { skipped },
        }
    }
    if failures.is_empty() {
        Match::of(if is_unknown { Answer::Unknown } else { Answer::Yes })
    } else {
        Match::Fails(failures)
    }
}

impl Entry {
    fn of(written: &str, value: &Value, [outer, parent]: [&str; 2]) -> Self {
        let (anchor, key) = match written.trim().strip_suffix(')').and_then(|it| it.split_once('(')) {
            Some(("", key)) => (Anchor::Condition, key),
            Some(("=", key)) => (Anchor::Equality, key),
            Some(("X", key)) => (Anchor::Negation, key),
            Some(("^", key)) => (Anchor::Existence, key),
            Some(("<", key)) => (Anchor::Global, key),
            _ => (Anchor::None, written),
        };
        let pattern = Pattern::of(value, [parent, key]);
        let is_a_condition = |anchor| matches!(anchor, Anchor::Condition | Anchor::Global);
        Self {
            anchor,
            key: key.to_owned(),
            is_wildcard: outer == "metadata"
                && matches!(parent, "labels" | "annotations")
                && key.contains(['*', '?']),
            may_skip: is_a_condition(anchor) || pattern.any_entry(&|entry| is_a_condition(entry.anchor)),
            pattern,
        }
    }

    fn against(&self, fields: &Map<String, Value>) -> Match {
        let fitting = fields.iter().filter(|(key, _)| self.is_wildcard && glob_match(&self.key, key));
        let mut each = fitting.map(|(key, value)| self.against_field(key, Some(value)));
        match each.next() {
            // Kyverno takes any one of the keys that fit.
            Some(first) if each.any(|other| other.answer() != first.answer()) => Match::Unknown,
            Some(first) => first,
            None if !fields.contains_key(&self.key) && fields.keys().any(|key| is_placeholder(key)) => {
                Match::Unknown
            }
            None => self.against_field(&self.key, fields.get(&self.key)),
        }
    }

    fn against_field(&self, key: &str, value: Option<&Value>) -> Match {
        let result = match (self.anchor, value, &self.pattern) {
            (Anchor::None, _, Pattern::Scalar(any)) if any == "*" => {
                Match::of(value.is_some_and(|it| !it.is_null()).into())
            }
            (Anchor::None, _, pattern) => pattern.against(value.unwrap_or(&Value::Null)),
            (Anchor::Condition, None, _) => Match::Skipped { is_direct: true },
            (_, None, _) => Match::Holds,
            (Anchor::Negation, ..) => Match::of(Answer::No),
            (Anchor::Equality, Some(value), pattern) => pattern.against(value),
            (Anchor::Existence, Some(Value::Array(items)), Pattern::List(patterns)) => {
                let exists =
                    |pattern: &Pattern| Answer::any(items.iter().map(|item| pattern.against(item).answer()));
                Match::of(Answer::all(patterns.iter().map(exists)))
            }
            (Anchor::Existence, Some(value), _) if value.as_str().is_some_and(is_placeholder) => {
                Match::Unknown
            }
            (Anchor::Existence, ..) => Match::of(Answer::No),
            (Anchor::Condition | Anchor::Global, Some(value), pattern) => match pattern.against(value) {
                Match::Fails(_) | Match::Skipped { .. } => Match::Skipped { is_direct: true },
                other => other,
            },
        };
        result.under(|| Step::Key(key.to_owned()))
    }
}
