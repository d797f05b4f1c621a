//! Services that change a port's number. A policy sees only the number after the change.

use foldhash::HashMap;

use super::Rule;
use crate::kube::service::{Port, PortRef};
use crate::kube::workload::{Pod, Pods, Workload};
use crate::kube::{Service, kinds};
use crate::manifest::Field;

/// The ports of the Services in front of each workload.
pub struct Redirects<'a>(HashMap<usize, Vec<Port<'a>>>);

pub struct Redirect<'a> {
    pub to: i64,
    /// The Service's `targetPort`.
    pub field: Field<'a>,
    protocol: &'a str,
    pod: Pod<'a>,
}

impl<'a> Redirects<'a> {
    pub fn of(pods: Pods<'_, 'a>) -> Self {
        let mut by_workload: HashMap<_, Vec<_>> = HashMap::default();
        // A headless Service hands out the pods' addresses, and changes no port.
        for service in pods.bundle.of_kind(kinds::SERVICE).map(Service::of).filter(|it| !it.is_headless()) {
            for workload in service.backends(pods).certain {
                by_workload.entry(workload.object.key()).or_default().extend(service.ports());
            }
        }
        Self(by_workload)
    }

    /// Where a Service sends `number`, unless there is any sign that the pods listen on it too.
    pub fn away_from(&self, workload: &Workload<'a>, protocol: &str, number: i64) -> Option<Redirect<'a>> {
        let (ports, pod) = (self.0.get(&workload.object.key())?, workload.pod);
        let wanted = PortRef::Number(number);
        let is_a_target = ports.iter().any(|port| port.target().is_none_or(|(target, _)| target == wanted));
        if is_a_target || !pod.declares(wanted).is_no() {
            return None;
        }
        let port = ports.iter().find(|port| port.is(wanted).is_yes() && port.protocol() == Some(protocol))?;
        let (target, field) = port.target()?;
        let to = match target {
            PortRef::Number(to) => to,
            PortRef::Name(_) => pod.ports().find(|port| port.is(target).is_yes())?.number.int()?,
        };
        Some(Redirect { to, field, protocol: port.protocol()?, pod })
    }
}

impl Redirect<'_> {
    pub fn may_pass(&self, rule: Rule) -> bool {
        rule.may_allow_port(self.protocol, self.to, |name| {
            let names_it =
                |port: Port| !port.is(PortRef::Name(name)).and(port.is(PortRef::Number(self.to))).is_no();
            self.pod.ports().any(names_it)
        })
    }
}
