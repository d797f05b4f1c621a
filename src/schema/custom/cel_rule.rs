//! One entry of `x-kubernetes-validations`, run on one value.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use regex::Regex;
use serde_json::Value as Json;

use super::held::{Content, Held};
use super::is_on;
use crate::kube::cel::{Evaluated, Expression, Scope};
use crate::manifest::{Field, Step};

/// A list of the old value, or an empty one, from which an optional `oldSelf` is made.
const OLD_VALUES: &str = "oldValues";

type Compiled = Result<Arc<Expression>, String>;

static COMPILED: LazyLock<Mutex<HashMap<String, Arc<OnceLock<Compiled>>>>> = LazyLock::new(Mutex::default);

/// A sum, or a comparison with a literal list.
static LIST_OPERATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[!=]= *\[|\] *[!=]=|\+ *(self|oldSelf|\[)").expect("the pattern is valid"));

fn compile(source: &str) -> Compiled {
    let mut all = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let slot = Arc::clone(all.entry(source.to_owned()).or_default());
    drop(all);
    let compile = || Expression::compile(source, &["self", "oldSelf", OLD_VALUES]);
    slot.get_or_init(|| compile().map(Arc::new).map_err(|error| error.message)).clone()
}

pub(super) struct Validation<'a> {
    entry: Field<'a>,
    source: &'a str,
    expression: Arc<Expression>,
}

pub(super) enum Verdict {
    Holds,
    False,
    /// It reads a key that isn't there, which refuses the object too.
    NoSuchKey(String),
    Unknown(String),
}

pub(super) fn scope_of<'s>(new: &Held, old: Option<&Held>, sorted: bool) -> Scope<'s> {
    let (mut scope, old) = (Scope::new(), old.map(|old| old.for_cel(sorted)));
    scope.bind("self", &new.for_cel(sorted));
    if let Some(old) = &old {
        scope.bind("oldSelf", old);
    }
    scope.bind(OLD_VALUES, &Json::from_iter(old));
    scope
}

impl<'a> Validation<'a> {
    pub fn new(entry: Field<'a>, source: &'a str) -> Result<Self, String> {
        let expression = if is_on(entry, "optionalOldSelf") {
            let optional = format!("size({OLD_VALUES}) > 0 ? optional.of({OLD_VALUES}[0]) : optional.none()");
            compile(&format!("[{optional}].all(oldSelf, {source}\n)"))
        } else {
            compile(source)
        }?;
        Ok(Self { entry, source, expression })
    }

    pub fn runs_without_old(&self) -> bool {
        self.expression.mentions(OLD_VALUES) || !self.expression.mentions("oldSelf")
    }

    pub fn is_transition(&self) -> bool {
        self.expression.mentions(OLD_VALUES) || self.expression.mentions("oldSelf")
    }

    pub fn judge(&self, scope: &Scope, new: &Held, old: Option<&Held>) -> Verdict {
        let verdict = self.evaluate(scope);
        // Our lists are all ordered, so a failure counts only if it doesn't hang on that.
        if matches!(verdict, Verdict::False) && new.holds_unordered() {
            let fails_sorted = matches!(self.evaluate(&scope_of(new, old, true)), Verdict::False);
            if !fails_sorted || LIST_OPERATION.is_match(self.source) {
                return Verdict::Unknown("it may compare or join lists that have no order".to_owned());
            }
        }
        verdict
    }

    fn evaluate(&self, scope: &Scope) -> Verdict {
        match scope.evaluate(&self.expression) {
            Evaluated::Value(Json::Bool(true)) => Verdict::Holds,
            Evaluated::Value(Json::Bool(false)) => Verdict::False,
            Evaluated::Value(_) => Verdict::Unknown("it gives neither true nor false".to_owned()),
            Evaluated::Error(error) if error.starts_with("no such key") => Verdict::NoSuchKey(error),
            // Its text may quote a value.
            Evaluated::Error(_) => Verdict::Unknown("it ends in an error".to_owned()),
            Evaluated::Unknown(what) => Verdict::Unknown(what),
            Evaluated::OverBudget => Verdict::Unknown("it costs too much".to_owned()),
        }
    }

    /// What `messageExpression` gives, if the server would use it.
    pub fn computed_message(&self, scope: &Scope) -> Option<String> {
        let expression = compile(self.entry.get("messageExpression").raw()?).ok()?;
        scope.message(&expression)
    }

    pub fn message(&self) -> String {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        match self.entry.get("message").raw().map(words).filter(|text| !text.is_empty()) {
            Some(message) => message,
            None => format!("failed rule: {}", words(self.source)),
        }
    }

    /// The field that `fieldPath` names, else the one that evidently decided it, else the value itself.
    pub fn culprit(&self, scope: &Scope, held: &Held<'a>) -> Field<'a> {
        if let Some(path) = self.entry.get("fieldPath").raw() {
            return follow(held.field, path).unwrap_or(held.field);
        }
        let mut held = held;
        for step in scope.culprit(&self.expression, "self").unwrap_or_default() {
            let next = match (&held.content, &step) {
                (Content::List(items), Step::Item { index, .. }) => items.get(*index),
                (Content::Map(entries), Step::Key(name)) => {
                    let is_named = |key: &str| key == name || held.name_in_cel(key) == *name;
                    entries.iter().find(|(key, _)| is_named(key)).map(|(_, held)| held)
                }
                _ => None,
            };
            let Some(next) = next else { break };
            held = next;
        }
        held.field
    }
}

/// A path such as `.limits['example.com/gpu']`.
fn follow<'a>(mut field: Field<'a>, mut path: &str) -> Option<Field<'a>> {
    while !path.is_empty() {
        let (key, rest) = match path.strip_prefix("['") {
            Some(quoted) => quoted.split_once("']")?,
            None => {
                let plain = path.strip_prefix('.')?;
                plain.split_at(plain.find(['.', '[']).unwrap_or(plain.len()))
            }
        };
        (field, path) = (field.get(key), rest);
    }
    Some(field)
}
