//! The ports that a policy's rule allows, and the port of a pod that traffic is for.

use crate::kube::service::PortRef;
use crate::kube::workload::Pod;
use crate::manifest::{Field, same_text};

/// One entry of a rule's `ports`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct AllowedPorts {
    /// `None` for any protocol.
    protocol: Option<String>,
    ports: Ports,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Ports {
    /// With both ends.
    Range(i64, i64),
    Named(String),
}

const EVERY_NUMBER: Ports = Ports::Range(i64::MIN, i64::MAX);

impl AllowedPorts {
    pub const ALL: Self = Self { protocol: None, ports: EVERY_NUMBER };

    /// What is unknown is taken to allow as much as it can.
    pub fn of(entry: Field) -> Self {
        let ports = match PortRef::of(entry.get("port")) {
            Some(PortRef::Number(first)) => {
                Ports::Range(first, entry.get("endPort").int_or(first).unwrap_or(i64::MAX))
            }
            Some(PortRef::Name(name)) => Ports::Named(name.to_owned()),
            None => EVERY_NUMBER,
        };
        Self { protocol: entry.get("protocol").text_or("TCP").map(str::to_owned), ports }
    }

    /// Whether this is one number of a known protocol, as [`PodPort::alone`] is.
    pub fn is_single(&self) -> bool {
        self.protocol.is_some() && matches!(self.ports, Ports::Range(first, last) if first == last)
    }

    pub fn may_cover(&self, port: &PodPort) -> bool {
        self.protocol.as_ref().is_none_or(|own| own == port.protocol)
            && match &self.ports {
                Ports::Range(first, last) => (*first..=*last).contains(&port.number),
                Ports::Named(name) => {
                    port.names.iter().any(|own| own.is_none_or(|own| !same_text(own, name).is_no()))
                }
            }
    }
}

/// The destination port of some traffic, with all that a policy can match it by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PodPort<'a> {
    protocol: &'a str,
    pub number: i64,
    /// The names that the pod may give to that number. `None` may be any.
    names: Vec<Option<&'a str>>,
}

impl<'a> PodPort<'a> {
    pub fn of(pod: Pod<'a>, protocol: &'a str, number: i64) -> Self {
        let ports = pod.ports().filter(|port| !port.is(PortRef::Number(number)).is_no());
        let names = ports.map(|port| port.entry.get("name")).filter(|name| !name.is_absent().is_yes());
        Self { protocol, number, names: names.map(Field::raw).collect() }
    }

    pub(super) fn of_unseen_pod(protocol: &'a str, number: i64) -> Self {
        Self { protocol, number, names: vec![None] }
    }

    /// The entry that allows just this number.
    pub(super) fn alone(&self) -> AllowedPorts {
        AllowedPorts {
            protocol: Some(self.protocol.to_owned()),
            ports: Ports::Range(self.number, self.number),
        }
    }
}
