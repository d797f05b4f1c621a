//! What Flux does to each object after a build: its variables, and its common metadata.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use regex::Regex;

use super::edit;
use super::envsubst::{self, Problem, Variable};
use super::mistake::{Mistake, MistakeKind};
use crate::finding::Severity;
use crate::kube::gitops::SUBSTITUTE;
use crate::kube::kinds;
use crate::render::Filter;
use crate::render::value::{Shape, Value};
use crate::source::Location;
use crate::text;
use crate::yaml::Span;

/// One object's first few say enough.
const MAX_PROBLEMS: usize = 20;

#[derive(Default)]
pub struct Variables {
    /// `None` for one that is defined, with a value that we can't see.
    pub values: BTreeMap<String, Option<String>>,
    /// Whether a source that is out of sight may define more.
    pub may_be_more: bool,
}

#[derive(Default)]
pub struct PostBuild {
    /// `None` if nothing is substituted.
    pub variables: Option<Variables>,
    /// `commonMetadata`.
    pub metadata: Option<Value>,
    mistakes: Mutex<Vec<Mistake>>,
}

impl PostBuild {
    pub fn new(variables: Option<Variables>, metadata: Option<Value>) -> Self {
        Self { variables, metadata, mistakes: Mutex::default() }
    }

    pub fn take_mistakes(&mut self) -> Vec<Mistake> {
        std::mem::take(self.mistakes.get_mut().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Filter for PostBuild {
    fn edit(&self, object: &mut Value) {
        for key in ["labels", "annotations"] {
            let Some(pairs) = self.metadata.as_ref().and_then(|it| it.get(key)).filter(|it| !it.is_blank())
            else {
                continue;
            };
            let own = object.get_mut("metadata").and_then(|it| edit::part(it, key, Shape::Map, &pairs.place));
            own.into_iter().for_each(|own| edit::merge(own, pairs));
        }
    }

    fn rewrite(&self, object: &Value, text: &str) -> Option<String> {
        let variables = self.variables.as_ref().filter(|_| text.contains('$') && !opts_out(object))?;
        let (output, mut problems) = envsubst::substitute(text, &|name| match variables.values.get(name) {
            Some(Some(value)) => Variable::Known(value),
            None if !variables.may_be_more || is_set_by_a_script(name, text) => Variable::Undefined,
            _ => Variable::Unknown,
        });
        let mut seen = foldhash::HashSet::default();
        problems.retain(|(Problem::Undefined { name: text } | Problem::Unparsable(text))| seen.insert(*text));
        let mistakes = problems.iter().take(MAX_PROBLEMS).map(|it| describe(it, object, text, variables));
        self.mistakes.lock().unwrap_or_else(PoisonError::into_inner).extend(mistakes);
        Some(output)
    }
}

fn opts_out(object: &Value) -> bool {
    let marks = |key| object.get("metadata")?.get(key)?.get(SUBSTITUTE);
    ["labels", "annotations"].into_iter().filter_map(marks).any(|mark| mark.text() == "disabled")
}

/// Whether a shell script in `text` gives `name` its value, and not from Flux's variable of that name.
fn is_set_by_a_script(name: &str, text: &str) -> bool {
    static BEFORE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:^|;|\\n)\s*(?:(?:export|local|readonly)\s+)?$").expect("the pattern is valid")
    });
    // A search for each of many names would take too long in a large file.
    const LONGEST_SCRIPT: usize = 64 << 10;
    let sets = |(start, _): (usize, &str)| {
        let (before, after) = (&text[..start], &text[start + name.len()..]);
        let (before, after) =
            (before.rsplit('\n').next().unwrap_or_default(), after.lines().next().unwrap_or_default());
        let is_assigned =
            after.starts_with('=') && !after.contains(&format!("${{{name}")) && BEFORE.is_match(before);
        is_assigned || (before.ends_with("for ") && after.starts_with(" in "))
    };
    text.len() <= LONGEST_SCRIPT && text.match_indices(name).any(sets)
}

fn describe(problem: &Problem, object: &Value, text: &str, variables: &Variables) -> Mistake {
    let keep = format!(
        "write `$${{` for a `${{` that Flux should leave, or annotate the object with {SUBSTITUTE}: disabled"
    );
    let own_name = object.get("metadata").map_or("", |it| it.text_of("name"));
    // A generated object's name ends in a hash of its content.
    let subject = format!("{} {}", object.text_of("kind"), without_hash(own_name));
    match problem {
        Problem::Unparsable(written) => Mistake {
            kind: MistakeKind::BadSubstitution,
            severity: Severity::Error,
            cause: subject,
            message: "deploys nothing: Flux takes a `${` for a variable, and can't parse it".to_owned(),
            location: locate(object, &[written]),
            label: "this is not in Flux's syntax".to_owned(),
            help: keep,
            condition: None,
            is_fatal: false,
        },
        Problem::Undefined { name } => {
            let nearest = text::nearest(name, variables.values.keys().map(String::as_str));
            let is_for_a_shell = is_set_by_a_script(name, text);
            Mistake {
                kind: MistakeKind::UndefinedVariable,
                // In a CRD it stands in a description, which an older Flux merely shortens.
                severity: if object.text_of("kind") == kinds::CRD.name {
                    Severity::Note
                } else {
                    Severity::Error
                },
                cause: format!("{name} in {subject}"),
                message: format!(
                    "has no variable {name}: from Flux 1.9 the build fails, and before that the value is left empty"
                ),
                location: locate(
                    object,
                    &[&format!("${{{name}}}"), &format!("${{{name}"), &format!("${{#{name}")],
                ),
                label: if is_for_a_shell {
                    "Flux replaces this before the shell sees it"
                } else {
                    "nothing defines this"
                }
                .to_owned(),
                help: match nearest {
                    _ if is_for_a_shell => keep,
                    Some(nearest) => format!("did you mean `{nearest}`?"),
                    None => format!(
                        "define it under postBuild, or give it a default, as in `${{{name}:=value}}`; {keep}"
                    ),
                },
                condition: Some(if variables.may_be_more {
                    "no ConfigMap or Secret that is out of sight defines it"
                } else {
                    "it is not meant to be empty under an older Flux"
                }),
                is_fatal: false,
            }
        }
    }
}

/// Where the first of `spellings` that `object` holds was written, down to its line in a block of text.
fn locate(object: &Value, spellings: &[&str]) -> Location {
    let found = spellings.iter().find_map(|written| Some((holder(object, written)?, *written)));
    let Some((value, written)) = found else { return object.place.location() };
    let location = value.place.location();
    let (start, text) = (location.span.start, location.source.text());
    // The file's own indentation makes it longer there.
    let reach = 200 + 4 * value.text().len();
    match position(&text[start..], written).filter(|at| *at <= reach) {
        Some(at) => Location { span: Span::new(start + at, start + at + written.len()), ..location },
        None => location,
    }
}

fn holder<'v>(value: &'v Value, written: &str) -> Option<&'v Value> {
    let under_key = value.entries().iter().find(|entry| position(&entry.key, written).is_some());
    let own = under_key.map(|entry| &entry.value).or(position(value.text(), written).map(|_| value));
    own.or_else(|| value.children().find_map(|child| holder(child, written)))
}

/// Of the first that is not escaped.
fn position(text: &str, written: &str) -> Option<usize> {
    let is_live = |at: &usize| text[..*at].bytes().rev().take_while(|byte| *byte == b'$').count() % 2 == 0;
    text.match_indices(written).map(|(at, _)| at).find(is_live)
}

fn without_hash(name: &str) -> &str {
    name.rsplit_once('-').filter(|(_, last)| last.len() == 10).map_or(name, |(start, _)| start)
}
