//! Probes that connect to a port.

use super::{Container, Pod};
use crate::kube::service::PortRef;
use crate::manifest::Field;

#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub container: Container<'a>,
    /// `livenessProbe`, `readinessProbe` or `startupProbe`.
    pub key: &'static str,
    /// Its `httpGet`, `tcpSocket` or `grpc`.
    pub action: Field<'a>,
    pub port: PortRef<'a>,
}

impl<'a> Container<'a> {
    /// The probes whose port is known, in the order in which they hold the pod up.
    pub fn port_probes(self) -> impl Iterator<Item = Probe<'a>> {
        ["startupProbe", "readinessProbe", "livenessProbe"].into_iter().filter_map(move |key| {
            let probe = self.field.get(key);
            let action = probe.get("httpGet").or(probe.get("tcpSocket")).or(probe.get("grpc"));
            Some(Probe { container: self, key, action, port: PortRef::of(action.get("port"))? })
        })
    }
}

impl<'a> Pod<'a> {
    pub fn port_probes(self) -> impl Iterator<Item = Probe<'a>> {
        self.lasting_containers().flat_map(Container::port_probes)
    }
}
