//! NetworkPolicies: which pods they isolate, and what their rules let through.

mod dns;
mod foreign;
mod index;
mod peers;
mod ports;
mod redirect;

pub use foreign::ForeignPolicies;
pub use index::{Policies, Traffic};
pub use peers::Peers;
pub use ports::PodPort;
pub use redirect::{Redirect, Redirects};

use self::ports::AllowedPorts;
use super::workload::{Pods, Selected, Workload};
use super::{NAMESPACE_NAME, Selector};
use crate::manifest::{Answer, Field, Object};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Ingress,
    Egress,
}

pub struct Policy {
    pub object: Object,
    /// `None` where it is unknown.
    pub selector: Option<Selector>,
}

/// One entry of `ingress` or `egress`.
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub ports: Field<'a>,
    pub peers: Field<'a>,
}

impl Policy {
    fn of(object: &Object) -> Self {
        Self { object: object.clone(), selector: Selector::or_everything(object.at("spec.podSelector")) }
    }

    pub fn list(&self, direction: Direction) -> Field<'_> {
        self.object.at(if direction == Direction::Ingress { "spec.ingress" } else { "spec.egress" })
    }

    /// Whether the policy limits its pods' traffic in `direction` to what some policy allows.
    pub fn isolates(&self, direction: Direction) -> Answer {
        let types = self.object.at("spec.policyTypes");
        let name = if direction == Direction::Ingress { "Ingress" } else { "Egress" };
        match (types.is_empty(), direction) {
            (Answer::Unknown, _) => Answer::Unknown,
            (Answer::Yes, Direction::Ingress) => Answer::Yes,
            (Answer::Yes, Direction::Egress) => !self.list(direction).is_empty(),
            (Answer::No, _) => Answer::any(types.items().map(|it| it.text().map(|it| it == name).into())),
        }
    }

    pub fn rules(&self, direction: Direction) -> impl Iterator<Item = Rule<'_>> {
        let peers = if direction == Direction::Ingress { "from" } else { "to" };
        self.list(direction)
            .items()
            .map(move |rule| Rule { ports: rule.get("ports"), peers: rule.get(peers) })
    }

    /// The workloads that the policy certainly isolates in `direction`.
    pub fn isolated<'c, 'a>(&self, direction: Direction, pods: Pods<'c, 'a>) -> Selected<'c, 'a> {
        let selector = self.selector.as_ref().filter(|_| self.isolates(direction).is_yes());
        selector.map(|selector| pods.selected_by(selector, &self.object)).unwrap_or_default()
    }
}

impl<'a> Rule<'a> {
    /// A rule that lists no ports allows all.
    fn allowed_ports(self) -> impl Iterator<Item = AllowedPorts> {
        let all = (!self.ports.is_empty().is_no()).then_some(AllowedPorts::ALL);
        all.into_iter().chain(self.ports.items().map(AllowedPorts::of))
    }

    /// The entries that allow one number, each with its protocol and that number.
    pub fn single_ports(self) -> impl Iterator<Item = (Field<'a>, &'a str, i64)> {
        self.ports.items().filter(|entry| entry.get("endPort").is_absent().is_yes()).filter_map(|entry| {
            Some((entry.get("port"), entry.get("protocol").text_or("TCP")?, entry.get("port").int()?))
        })
    }
}

impl Workload<'_> {
    /// Plugins mostly treat a pod on the host's network as the node itself.
    pub fn obeys_network_policy(&self) -> bool {
        !self.is_idle() && self.pod.spec.get("hostNetwork").or_default(Field::bool, false) == Some(false)
    }
}
