//! The functions that Kubernetes declares (`k8s.io/apiserver/pkg/cel/environment/base.go`), and Kyverno's.

mod basics;
mod format;
pub mod kyverno;
pub mod lists;
mod network;
mod quantity;
mod regex;
mod semver;
pub mod standard;
mod url;

use super::budget::Budget;
use super::partial;
use super::signatures::{Dialect, declares};
use super::value::{Outcome, Stop, Value};

/// A value of a type that only functions look into.
#[derive(Debug, PartialEq)]
pub enum Opaque {
    /// A timestamp or a duration.
    Time(::cel::Value),
    Quantity(quantity::Amount),
    Ip(std::net::IpAddr),
    Cidr(network::Cidr),
    Semver(semver::Version),
    Url(std::sync::Arc<str>),
    Format(String),
    Image(kyverno::Image),
}

impl Opaque {
    pub fn time(&self) -> Option<&::cel::Value> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }

    fn of(value: &Value) -> Option<&Self> {
        if let Value::Opaque(opaque) = value { Some(opaque) } else { None }
    }

    fn value(self) -> Value {
        Value::Opaque(self.into())
    }
}

/// A set of functions. It gives `None` if it has no overload for these arguments.
type Library = fn(&str, &[Value], &mut Budget) -> Outcome<Option<Value>>;

/// A call takes longer than a plain step, and costs at least one on the server.
const CALL_STEPS: usize = 2;

const LIBRARIES: [Library; 9] = [
    basics::call,
    regex::call,
    lists::call,
    quantity::call,
    network::call,
    semver::call,
    url::call,
    format::call,
    kyverno::call,
];

pub fn call(name: &str, is_method: bool, arguments: &[Value], budget: &mut Budget) -> Outcome {
    if let Some(value) = basics::without_walking(name, arguments)? {
        return Ok(value);
    }
    for measure in arguments.iter().map(Value::measure) {
        budget.spend(measure.weight)?;
        if let Some(what) = measure.unknown {
            return partial::call(name, arguments).unwrap_or(Err(Stop::Unknown(what)));
        }
    }
    budget.spend(CALL_STEPS)?;
    for library in LIBRARIES {
        if let Some(value) = library(name, arguments, budget)? {
            return Ok(value);
        }
    }
    if standard::has(name) {
        standard::call(name, is_method, arguments, budget)
    } else if declares(name, is_method, Dialect::Kubernetes) {
        Err(Stop::no_overload())
    } else {
        Err(Stop::Unknown(format!("the function `{name}`").into()))
    }
}
