//! Ports of containers and of Services, and how one leads to the other.

use std::fmt;

use super::Service;
use crate::kube::workload::{Container, Pod};
use crate::manifest::{Answer, Field, same_text};

/// A port as something refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PortRef<'a> {
    Number(i64),
    Name(&'a str),
}

impl<'a> PortRef<'a> {
    /// `None` if it is unset or unknown.
    pub fn of(field: Field<'a>) -> Option<Self> {
        field.int().map(Self::Number).or_else(|| field.text().filter(|name| !name.is_empty()).map(Self::Name))
    }

    /// Its name, unless that is a quoted number, which the API server refuses.
    pub fn valid_name(self) -> Option<&'a str> {
        match self {
            Self::Name(name) if name.contains(char::is_alphabetic) => Some(name),
            _ => None,
        }
    }
}

impl fmt::Display for PortRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// An entry of a container's or a Service's `ports`.
#[derive(Clone, Copy)]
pub struct Port<'a> {
    pub entry: Field<'a>,
    pub number: Field<'a>,
}

impl<'a> Port<'a> {
    pub fn protocol(self) -> Option<&'a str> {
        self.entry.get("protocol").text_or("TCP")
    }

    pub fn is(self, wanted: PortRef) -> Answer {
        let name = self.entry.get("name");
        match wanted {
            PortRef::Number(wanted) => self.number.int().map(|number| number == wanted).into(),
            PortRef::Name(wanted) => name.raw().map_or(!name.is_absent(), |name| same_text(name, wanted)),
        }
    }

    /// The pod's port that a Service's port leads to, with the field that says so.
    pub fn target(self) -> Option<(PortRef<'a>, Field<'a>)> {
        let written = self.entry.get("targetPort");
        let is_default =
            written.is_absent().is_yes() || written.int() == Some(0) || written.raw() == Some("");
        let field = if is_default { self.number } else { written };
        Some((PortRef::of(field)?, field))
    }
}

impl fmt::Display for Port<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number.spelling().unwrap_or("?");
        match self.entry.get("name").raw() {
            Some(name) => write!(f, "{number} ({name})"),
            None => f.write_str(number),
        }
    }
}

impl<'a> Service<'a> {
    pub fn ports(&self) -> impl Iterator<Item = Port<'a>> + use<'a> {
        self.object.at("spec.ports").items().map(|entry| Port { entry, number: entry.get("port") })
    }

    pub fn has_port(&self, wanted: PortRef) -> Answer {
        lists(self.object.at("spec.ports"), self.ports(), wanted)
    }
}

impl<'a> Container<'a> {
    pub fn ports(self) -> impl Iterator<Item = Port<'a>> {
        self.field.get("ports").items().map(|entry| Port { entry, number: entry.get("containerPort") })
    }

    pub fn declares(self, wanted: PortRef) -> Answer {
        lists(self.field.get("ports"), self.ports(), wanted)
    }
}

impl<'a> Pod<'a> {
    pub fn ports(self) -> impl Iterator<Item = Port<'a>> {
        self.lasting_containers().flat_map(Container::ports)
    }

    pub fn declares(self, wanted: PortRef) -> Answer {
        Answer::any(self.lasting_containers().map(|container| container.declares(wanted)))
    }

    /// Whether a Service's port finds `name` here. The protocol must agree too.
    pub fn resolves(self, name: &str, protocol: &str) -> Answer {
        let agrees = |port: Port| Answer::from(port.protocol().map(|own| own == protocol));
        let wanted = PortRef::Name(name);
        match self.declares(wanted) {
            Answer::Yes => Answer::any(self.ports().map(|port| port.is(wanted).and(agrees(port)))),
            other => other,
        }
    }

    /// Whether a command line or a variable of any container holds the number.
    pub fn mentions_port(self, number: i64) -> bool {
        let values = |container: Container<'a>| {
            let variables = container.field.get("env").items().map(|variable| variable.get("value"));
            container.command_line().chain(variables)
        };
        self.every_container().flat_map(values).any(|value| holds_number(value, number))
    }
}

/// Whether the text of `field` has `number` in it, and not as part of a longer one.
pub fn holds_number(field: Field, number: i64) -> bool {
    let mut runs = field.raw().unwrap_or_default().split(|it: char| !it.is_ascii_digit());
    field.int() == Some(number) || runs.any(|digits| digits.parse() == Ok(number))
}

fn lists<'a>(list: Field, ports: impl Iterator<Item = Port<'a>>, wanted: PortRef) -> Answer {
    let may_hold_more = list.object().is_fragment() || list.is_empty() == Answer::Unknown;
    Answer::any(ports.map(|port| port.is(wanted))).or(if may_hold_more {
        Answer::Unknown
    } else {
        Answer::No
    })
}
