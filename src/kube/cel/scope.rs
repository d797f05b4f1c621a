//! The variables that expressions read.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::Expression;
use super::run::Run;
use super::trail::Trail;
use super::value::{Key, Outcome, Stop, Value};
use crate::kube::Version;
use crate::manifest::Step;

#[derive(Clone, Debug, PartialEq)]
pub enum Evaluated {
    Value(serde_json::Value),
    /// The server would fail too.
    Error(String),
    /// What could not be known or done offline.
    Unknown(String),
    /// Our steps are not the server's costs, so it may well get to an answer.
    OverBudget,
}

/// Converts each value once, however many expressions read it.
#[derive(Default)]
pub struct Scope<'a> {
    pub(super) globals: BTreeMap<String, Value>,
    pub(super) definitions: Vec<Definition<'a>>,
    /// The server's version, if it is stated.
    pub(super) version: Option<Version>,
}

pub(super) struct Definition<'a> {
    pub name: String,
    pub expression: &'a Expression,
    pub outcome: OnceCell<Outcome>,
}

impl<'a> Scope<'a> {
    pub fn new() -> Self {
        Self::default()
    }

    /// Evaluates as that server does. With no version, an expression fails only if it does on all.
    pub fn on_version(self, version: Option<Version>) -> Self {
        Self { version, ..self }
    }

    /// A placeholder in `value` is unknown, and so is whatever depends on it.
    pub fn bind(&mut self, name: &str, value: &serde_json::Value) {
        self.set(name, Value::from_json(value, 0));
    }

    /// Hides a variable, or a dotted path into one that is already bound. `what` names it in words.
    pub fn bind_unknown(&mut self, path: &str, what: &str) {
        let unknown = Value::Unknown { what: what.into(), is_present: false };
        let mut keys = path.split('.');
        let name = keys.next().unwrap_or(path);
        self.set(name, hidden(self.globals.get(name), keys, unknown));
    }

    fn set(&mut self, name: &str, value: Value) {
        self.globals.insert(name.into(), value);
        for definition in &mut self.definitions {
            definition.outcome.take();
        }
    }

    /// `variables.NAME`, which is evaluated when first read and may use earlier ones.
    pub fn define(&mut self, name: &str, expression: &'a Expression) {
        self.definitions.push(Definition { name: name.into(), expression, outcome: OnceCell::new() });
    }

    pub fn evaluate(&self, expression: &Expression) -> Evaluated {
        let mut run = Run::new(self, None);
        let json = run.value(&expression.root).and_then(|value| {
            run.budget.spend(value.measure().weight)?;
            value.to_json()
        });
        match json {
            Ok(json) => Evaluated::Value(json),
            Err(Stop::Error(message)) => Evaluated::Error(message.to_string()),
            Err(Stop::Unknown(what)) => Evaluated::Unknown(what.to_string()),
            Err(Stop::OverBudget) => Evaluated::OverBudget,
        }
    }

    /// What a `messageExpression` gives, if the server would use it.
    pub fn message(&self, expression: &Expression) -> Option<String> {
        let Evaluated::Value(serde_json::Value::String(text)) = self.evaluate(expression) else {
            return None;
        };
        Some(text.trim().to_owned()).filter(|text| !text.is_empty() && !text.contains('\n'))
    }

    /// The path below the variable `root` of the field that made `expression` false or fail.
    /// For a field that is missing, it is the path of the nearest one that is there.
    pub fn culprit(&self, expression: &Expression, root: &str) -> Option<Vec<Step>> {
        let mut run = Run::new(self, Some(Trail::below(self.globals.get(root)?)));
        match run.value(&expression.root) {
            Ok(_) | Err(Stop::Error(_)) => Some(run.trail?.last?.to_vec()),
            Err(_) => None,
        }
    }
}

fn hidden<'k>(value: Option<&Value>, mut keys: impl Iterator<Item = &'k str>, unknown: Value) -> Value {
    match (value, keys.next()) {
        (Some(Value::Map(entries)), Some(key)) => {
            let (mut entries, key) = ((***entries).clone(), Key::Text(key.into()));
            let inner = hidden(entries.get(&key), keys, unknown);
            entries.insert(key, inner);
            Value::map(entries)
        }
        (Some(other), Some(_)) => other.clone(),
        _ => unknown,
    }
}
