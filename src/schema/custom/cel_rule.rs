//! One entry of `x-kubernetes-validations`, run on one value.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use regex::Regex;
use serde_json::Value as Json;

use super::is_on;
use super::stored_value::{Content, StoredValue};
use crate::kube::cel::{Evaluated, Expression, Scope};
use crate::manifest::{Field, Step};
use crate::text::on_one_line;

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

pub(super) enum ValidationResult {
    Holds,
    False,
    /// It reads a key that isn't there, which refuses the object too.
    NoSuchKey(String),
    Unknown(String),
}

pub(super) fn scope_of<'s>(new: &StoredValue, old: Option<&StoredValue>, sorted: bool) -> Scope<'s> {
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

    pub fn judge(&self, scope: &Scope, new: &StoredValue, old: Option<&StoredValue>) -> ValidationResult {
        let result = self.evaluate(scope);
        // Our CEL treats every list as ordered, so a failure counts only if it doesn't depend on the order.
        if matches!(result, ValidationResult::False) && new.holds_unordered() {
            let fails_sorted = matches!(self.evaluate(&scope_of(new, old, true)), ValidationResult::False);
            if !fails_sorted || LIST_OPERATION.is_match(self.source) {
                return ValidationResult::Unknown(
                    "it may compare or join lists that have no order".to_owned(),
                );
            }
        }
        result
    }

    fn evaluate(&self, scope: &Scope) -> ValidationResult {
        match scope.evaluate(&self.expression) {
            Evaluated::Value(Json::Bool(true)) => ValidationResult::Holds,
            Evaluated::Value(Json::Bool(false)) => ValidationResult::False,
            Evaluated::Value(_) => ValidationResult::Unknown("it gives neither true nor false".to_owned()),
            Evaluated::Error(error) if error.starts_with("no such key") => ValidationResult::NoSuchKey(error),
            // Its text may quote a value.
            Evaluated::Error(_) => ValidationResult::Unknown("it ends in an error".to_owned()),
            Evaluated::Unknown(what) => ValidationResult::Unknown(what),
            Evaluated::OverBudget => ValidationResult::Unknown("it costs too much".to_owned()),
        }
    }

    /// What `messageExpression` gives, if the server would use it.
    pub fn computed_message(&self, scope: &Scope) -> Option<String> {
        let expression = compile(self.entry.get("messageExpression").raw()?).ok()?;
        scope.message(&expression)
    }

    pub fn message(&self) -> String {
        match self.entry.get("message").raw().map(on_one_line).filter(|text| !text.is_empty()) {
            Some(message) => message,
            None => format!("failed rule: {}", on_one_line(self.source)),
        }
    }

    /// The field that `fieldPath` names, else the one that evidently decided it, else the value itself.
    pub fn culprit(&self, scope: &Scope, stored: &StoredValue<'a>) -> Field<'a> {
        if let Some(path) = self.entry.get("fieldPath").raw() {
            return follow(stored.field, path).unwrap_or(stored.field);
        }
        let mut stored = stored;
        for step in scope.culprit(&self.expression, "self").unwrap_or_default() {
            let next = match (&stored.content, &step) {
                (Content::List(items), Step::Item { index, .. }) => items.get(*index),
                (Content::Map(entries), Step::Key(name)) => {
                    let is_named = |key: &str| key == name || stored.name_in_cel(key) == *name;
                    entries.iter().find(|(key, _)| is_named(key)).map(|(_, stored)| stored)
                }
                _ => None,
            };
            let Some(next) = next else { break };
            stored = next;
        }
        stored.field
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
