//! The variables that expressions read.

use std::cell::{Cell, OnceCell};

use super::cost;
use super::document::Document;
use super::run::Run;
use super::trail::Trail;
use super::value::{Outcome, Stop};
use super::{Expression, Resources};
use crate::kube::Version;

#[derive(Clone, Debug, PartialEq)]
pub enum Evaluated {
    Value(serde_json::Value),
    /// The server would fail too.
    Error(String),
    /// What could not be known or done offline.
    Unknown(String),
    /// The expression may exceed the server's cost limit, but may also get to an answer there.
    OverBudget,
}

#[derive(Clone, Default)]
pub struct Scope<'a> {
    globals: Vec<(&'static str, Document)>,
    pub(super) definitions: Vec<Definition<'a>>,
    /// The server's version, if it is stated.
    pub(super) version: Option<Version>,
    /// What Kyverno's `resource.Get` and `resource.List` answer from.
    pub resources: Option<&'a dyn Resources>,
    /// The most that its expressions have cost so far.
    spent: Cell<usize>,
}

#[derive(Clone)]
pub(super) struct Definition<'a> {
    pub name: &'a str,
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

    pub fn bind(&mut self, name: &'static str, value: &serde_json::Value) {
        self.bind_document(name, Document::of(value));
    }

    pub fn bind_document(&mut self, name: &'static str, document: Document) {
        self.globals.retain(|(own, _)| *own != name);
        self.globals.push((name, document));
        for definition in &mut self.definitions {
            definition.outcome.take();
        }
    }

    pub(super) fn document(&self, name: &str) -> Option<&Document> {
        self.globals.iter().find(|(own, _)| *own == name).map(|(_, document)| document)
    }

    /// `variables.NAME`, which is evaluated when first read and may use earlier ones.
    pub fn define(&mut self, name: &'a str, expression: &'a Expression) {
        self.definitions.push(Definition { name, expression, outcome: OnceCell::new() });
    }

    pub fn evaluate(&self, expression: &Expression) -> Evaluated {
        let (evaluated, cost) = self.run(expression, None);
        self.spent.set(self.spent.get().saturating_add(cost));
        if self.spent.get() > cost::TOTAL_LIMIT { Evaluated::OverBudget } else { evaluated }
    }

    /// Evaluates `expression`, recording the fields that it reads in `trail`. Also gives the
    /// most that it cost.
    pub(super) fn trace(&self, expression: &Expression, trail: &mut Trail) -> (Evaluated, usize) {
        self.run(expression, Some(trail))
    }

    fn run(&self, expression: &Expression, trail: Option<&mut Trail>) -> (Evaluated, usize) {
        let mut run = Run::new(self, trail);
        let json = run.whole(expression).and_then(|value| {
            run.budget.spend(value.measure().weight)?;
            value.to_json()
        });
        let evaluated = match json {
            Ok(json) => Evaluated::Value(json),
            Err(Stop::Error(message)) => Evaluated::Error(message.to_string()),
            Err(Stop::Unknown(what)) => Evaluated::Unknown(what.to_string()),
            Err(Stop::OverBudget | Stop::OverCost) => Evaluated::OverBudget,
        };
        (evaluated, run.total_cost)
    }

    /// What a `messageExpression` gives, if the server would use it.
    pub fn message(&self, expression: &Expression) -> Option<String> {
        let Evaluated::Value(serde_json::Value::String(text)) = self.run(expression, None).0 else {
            return None;
        };
        Some(text.trim().to_owned()).filter(|text| !text.is_empty() && !text.contains('\n'))
    }
}
