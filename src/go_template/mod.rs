//! Renders the Go templates of Argo CD ApplicationSets and Flux Operator ResourceSets.
//!
//! Where the result might differ from the controller's, the answer is [`Error::Unknown`].
//! Other templates, such as a chart's or an alert's, are only parsed here.

mod evaluate;
mod format;
mod functions;
mod inspect;
mod lex;
mod parse;
#[cfg(test)]
mod tests;
mod value;

use std::cell::Cell;

pub use functions::{is_in_sprig, normalize};
pub use inspect::{Inspection, Mention, inspect};
pub use parse::{Node, Operand, Pipeline, Template, Term};
pub use value::Value;

/// Go's `missingkey` option.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MissingKey {
    Default,
    Zero,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    ArgoCd(MissingKey),
    FluxOperator,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The real controller fails too. `offset` is within the text, where known.
    Broken { message: String, offset: Option<usize> },
    /// A key that the parameters lack, under `missingkey=error`.
    MissingKey(String),
    /// The function or syntax that isn't modelled, or that depends on time or chance.
    Unknown(String),
    /// What went over its limit.
    OverLimit(String),
}

type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Gives the error an offset, unless it has one.
    fn at(self, offset: usize) -> Self {
        let Self::Broken { message, offset: None } = self else { return self };
        Self::Broken { message, offset: Some(offset) }
    }
}

fn broken<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Broken { message: message.into(), offset: None })
}

fn unknown<T>(what: impl Into<String>) -> Result<T> {
    Err(Error::Unknown(what.into()))
}

fn over_limit<T>(what: &str) -> Result<T> {
    Err(Error::OverLimit(what.into()))
}

/// The data that templates read. It is converted once, and no template can change it.
pub struct Parameters {
    value: Value,
    spent: Cell<usize>,
}

impl Parameters {
    /// Gives every value the Go type that `encoding/json` would.
    pub fn new(value: &serde_json::Value) -> Self {
        Self::with_strings(value, &[])
    }

    /// Like `new`, but what is at these dotted paths is a `map[string]string` or a `[]string`.
    /// A missing key of such a map can read as "", and Sprig's map functions refuse the map.
    pub fn with_strings(value: &serde_json::Value, paths: &[&str]) -> Self {
        Self { value: Value::from_json(value, paths, true), spent: Cell::default() }
    }

    /// The work that all renders with these parameters have taken, in the units of the budget: about a byte
    /// each.
    pub fn spent(&self) -> usize {
        self.spent.get()
    }
}

/// Parses a chart's template. Any word passes for a function, as Helm has many that the controllers lack.
pub fn parse_for_helm(text: &str) -> Result<Template<'_>> {
    parse::parse(lex::lex(text, ("{{", "}}"))?, None)
}

pub fn render(text: &str, parameters: &Parameters, dialect: Dialect) -> Result<String> {
    let delimiters = if dialect == Dialect::FluxOperator { ("<<", ">>") } else { ("{{", "}}") };
    if !text.contains(delimiters.0) {
        return Ok(text.to_owned());
    }
    if text.len() > 1 << 20 {
        return over_limit("the template is longer than 1 MiB");
    }
    let template = parse::parse(lex::lex(text, delimiters)?, Some(dialect))?;
    let (output, spent) = evaluate::evaluate(&template, &parameters.value, dialect)?;
    parameters.spent.set(parameters.spent() + spent + text.len());
    Ok(output)
}

/// Go's `%v` of a value that came through `encoding/json`.
pub fn print(value: &serde_json::Value) -> String {
    Value::from_json(value, &[], false).to_string()
}
