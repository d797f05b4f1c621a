//! What Flux does to each object after a build: its variables, and its common metadata.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use foldhash::HashSet;
use regex::Regex;

use super::edit;
use super::envsubst::{self, Problem, Variable};
use super::mistake::{Mistake, MistakeKind};
use crate::finding::Severity;
use crate::kube::gitops::SUBSTITUTE;
use crate::kube::kinds;
use crate::render::Filter;
use crate::render::value::{Shape, Value, Writer};
use crate::source::Location;
use crate::text;
use crate::yaml::{self, Span};

/// How many problems are reported for one object.
const MAX_PROBLEMS: usize = 20;

#[derive(Default)]
pub struct Variables {
    /// `None` for one that is defined, with a value that we can't see.
    pub values: BTreeMap<String, Option<String>>,
    /// Whether a ConfigMap or a Secret that we can't read may define more.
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

impl Variables {
    fn substitute<'t>(&self, text: &'t str, of_scripts: &HashSet<&str>) -> (String, Vec<Problem<'t>>) {
        envsubst::substitute(text, &|name| match self.values.get(name) {
            Some(Some(value)) => Variable::Known(value),
            None if !self.may_be_more || of_scripts.contains(name) => Variable::Undefined,
            _ => Variable::Unknown,
        })
    }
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
        let mut of_scripts = HashSet::default();
        add_names_of_scripts(object, &mut of_scripts);
        let (output, mut problems) = variables.substitute(text, &of_scripts);
        let mut seen = HashSet::default();
        problems.retain(|(Problem::Undefined { name: text } | Problem::Unparsable(text))| seen.insert(*text));
        let mistakes =
            problems.iter().take(MAX_PROBLEMS).map(|it| describe(it, object, &of_scripts, variables));
        self.mistakes.lock().unwrap_or_else(PoisonError::into_inner).extend(mistakes);
        Some(output)
    }

    fn invalid_part<'v>(&self, value: &'v Value) -> Option<&'v Value> {
        let spoils = |variables: &Variables| {
            let mut writer = Writer::up_to(usize::MAX);
            writer.document(value);
            let text = variables.substitute(&format!("key: {}", writer.text), &HashSet::default()).0;
            yaml::parse(&text).iter().any(Result::is_err)
        };
        let is_it = value.text().contains("${") && self.variables.as_ref().is_some_and(spoils);
        is_it.then_some(value).or_else(|| value.children().find_map(|child| self.invalid_part(child)))
    }
}

fn opts_out(object: &Value) -> bool {
    let marks = |key| object.get("metadata")?.get(key)?.get(SUBSTITUTE);
    ["labels", "annotations"].into_iter().filter_map(marks).any(|mark| mark.text() == "disabled")
}

/// The names that a shell script in `value` sets and then uses. One that it sets from Flux's variable of
/// the same name doesn't count.
fn add_names_of_scripts<'v>(value: &'v Value, names: &mut HashSet<&'v str>) {
    static SETTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)(?:^|;|&&)[ \t]*(?:for (\w+) in |(?:(?:export|local|readonly) +)?(\w+)=([^;&\n]*))")
            .expect("the pattern is valid")
    });
    static USE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u)\$\{(\w+)").expect("the pattern is valid"));
    let used_in = |text: &'v str| {
        USE.captures_iter(text).filter_map(|it| Some(it.get(1)?.as_str())).collect::<HashSet<_>>()
    };
    let used = used_in(value.text());
    for found in SETTING.captures_iter(value.text()).take_while(|_| !used.is_empty()) {
        let name = found.get(1).or(found.get(2)).map(|name| name.as_str());
        names.extend(name.filter(|name| {
            used.contains(name) && !used_in(found.get(3).map_or("", |it| it.as_str())).contains(name)
        }));
    }
    value.children().for_each(|child| add_names_of_scripts(child, names));
}

fn describe(problem: &Problem, object: &Value, of_scripts: &HashSet<&str>, variables: &Variables) -> Mistake {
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
            let is_for_a_shell = of_scripts.contains(name);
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
                    "has no variable {name}: from Flux 2.9 the build fails, and before that the value is left empty"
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

/// The offset of the first `written` that is not escaped.
fn position(text: &str, written: &str) -> Option<usize> {
    let is_live = |at: &usize| text[..*at].bytes().rev().take_while(|byte| *byte == b'$').count() % 2 == 0;
    text.match_indices(written).map(|(at, _)| at).find(is_live)
}

fn without_hash(name: &str) -> &str {
    name.rsplit_once('-').filter(|(_, last)| last.len() == 10).map_or(name, |(start, _)| start)
}
