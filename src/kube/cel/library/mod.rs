//! The functions that Kubernetes declares (`k8s.io/apiserver/pkg/cel/environment/base.go`).

mod basics;
mod format;
pub mod lists;
mod network;
mod quantity;
mod regex;
mod semver;
pub mod standard;
mod url;

use super::budget::Budget;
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
    Url(std::rc::Rc<str>),
    Format(String),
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

/// Names are separated by spaces.
struct Library {
    functions: &'static str,
    methods: &'static str,
    /// `None` if it has no overload for these arguments.
    call: fn(&str, &[Value], &mut Budget) -> Outcome<Option<Value>>,
}

impl Library {
    fn declares(&self, name: &str, is_method: bool) -> bool {
        let names = if is_method { self.methods } else { self.functions };
        names.split_ascii_whitespace().any(|each| each == name)
    }
}

/// A call takes longer than a step, and costs at least one on the server.
const CALL_STEPS: usize = 2;

/// Only the server can answer these.
const AUTHORIZER: Library = Library {
    functions: "",
    methods: "path group serviceAccount resource subresource namespace name check allowed reason \
              errored error fieldSelector labelSelector",
    call: |_, _, _| Ok(None),
};

const LIBRARIES: [Library; 10] = [
    basics::LIBRARY,
    regex::LIBRARY,
    lists::LIBRARY,
    quantity::LIBRARY,
    network::LIBRARY,
    semver::LIBRARY,
    url::LIBRARY,
    format::LIBRARY,
    standard::LIBRARY,
    AUTHORIZER,
];

pub fn declares(name: &str, is_method: bool) -> bool {
    LIBRARIES.iter().any(|library| library.declares(name, is_method))
}

pub fn call(name: &str, is_method: bool, arguments: &[Value], budget: &mut Budget) -> Outcome {
    if let Some(value) = basics::without_walking(name, arguments)? {
        return Ok(value);
    }
    for measure in arguments.iter().map(Value::measure) {
        measure.unknown.map_or(Ok(()), |what| Err(Stop::Unknown(what)))?;
        budget.spend(measure.weight)?;
    }
    budget.spend(CALL_STEPS)?;
    for library in &LIBRARIES {
        if let Some(value) = (library.call)(name, arguments, budget)? {
            return Ok(value);
        }
    }
    if standard::LIBRARY.declares(name, is_method) {
        return standard::call(name, is_method, arguments, budget);
    }
    Err(Stop::no_overload())
}
