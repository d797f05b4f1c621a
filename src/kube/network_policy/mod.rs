//! NetworkPolicies: which pods they isolate, and what their rules let through.

mod dns;
mod foreign;
mod index;
mod redirect;

pub use foreign::ForeignPolicies;
pub use index::Policies;
pub use redirect::Redirects;

use super::service::PortRef;
use super::workload::{Pods, Selected, Workload};
use super::{Labels, NAMESPACE_NAME, Selector};
use crate::manifest::{Answer, Field, Object};

#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// Whether its pods may use, in that direction, only what some policy allows.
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

    /// Whether a rule that is in force passes `test`, or one that we can't read might.
    pub fn may_allow(&self, direction: Direction, test: impl Fn(Rule) -> bool) -> bool {
        let is_unreadable = self.object.is_fragment() || self.list(direction).is_empty() == Answer::Unknown;
        !self.isolates(direction).is_no() && (is_unreadable || self.rules(direction).any(test))
    }

    /// The workloads that it certainly isolates in that direction.
    pub fn isolated<'c, 'a>(&self, direction: Direction, pods: Pods<'c, 'a>) -> Selected<'c, 'a> {
        let selector = self.selector.as_ref().filter(|_| self.isolates(direction).is_yes());
        selector.map(|selector| pods.selected_by(selector, &self.object)).unwrap_or_default()
    }

    fn may_select(&self, workload: &Workload) -> bool {
        !self.object.is_in(workload.object.namespace()).is_no()
            && self.selector.as_ref().is_none_or(|selector| !selector.matches(workload.pod_labels()).is_no())
    }
}

impl<'a> Rule<'a> {
    /// `is_its_name` says whether a name may stand for that port.
    pub fn may_allow_port(self, protocol: &str, number: i64, is_its_name: impl Fn(&str) -> bool) -> bool {
        let covers = |entry: Field| {
            let is_of_protocol = entry.get("protocol").text_or("TCP").is_none_or(|own| own == protocol);
            is_of_protocol
                && match PortRef::of(entry.get("port")) {
                    Some(PortRef::Number(first)) => {
                        first <= number
                            && entry.get("endPort").int_or(first).is_none_or(|last| number <= last)
                    }
                    Some(PortRef::Name(name)) => is_its_name(name),
                    None => true,
                }
        };
        !self.ports.is_empty().is_no() || self.ports.items().any(covers)
    }

    /// The entries that allow one number, each with its protocol and that number.
    pub fn single_ports(self) -> impl Iterator<Item = (Field<'a>, &'a str, i64)> {
        self.ports.items().filter(|entry| entry.get("endPort").is_absent().is_yes()).filter_map(|entry| {
            Some((entry.get("port"), entry.get("protocol").text_or("TCP")?, entry.get("port").int()?))
        })
    }

    /// The workloads that its peers name. `None` if they may mean others than those.
    pub fn peer_workloads<'c, 'p>(self, pods: Pods<'c, 'p>) -> Option<Vec<&'c Workload<'p>>> {
        let mut found = Vec::new();
        for peer in self.peers.items() {
            let selector = Selector::of(peer.get("podSelector"))?;
            let namespaces = peer.get("namespaceSelector");
            let selected = if namespaces.is_absent().is_yes() {
                pods.selected_by(&selector, peer.object())
            } else {
                selected_across(pods, &Selector::of(namespaces)?, &selector, peer.object())
            };
            if selected.certain.is_empty() || !selected.possible.is_empty() {
                return None;
            }
            found.extend(selected.certain);
        }
        Some(found)
    }
}

fn selected_across<'c, 'a>(
    pods: Pods<'c, 'a>,
    namespaces: &Selector,
    selector: &Selector,
    policy: &Object,
) -> Selected<'c, 'a> {
    let mut selected = Selected::default();
    for workload in pods.may_match(selector).filter(|it| !pods.bundle.are_alternatives(policy, it.object)) {
        let in_namespace = namespaces.matches(&namespace_labels(workload.object.namespace()));
        match in_namespace.and(selector.matches(workload.pod_labels())) {
            Answer::Yes => selected.certain.push(workload),
            Answer::Unknown => selected.possible.push(workload),
            Answer::No => {}
        }
    }
    selected
}

/// What is known of a namespace's labels from its name alone.
fn namespace_labels(name: Option<&str>) -> Labels {
    let mut labels = Labels::unknown();
    name.into_iter().for_each(|name| labels.set_default(NAMESPACE_NAME, name));
    labels
}

impl Workload<'_> {
    /// Plugins mostly treat a pod on the host's network as the node itself.
    pub fn obeys_network_policy(&self) -> bool {
        !self.is_idle() && self.pod.spec.get("hostNetwork").or_default(Field::bool, false) == Some(false)
    }
}
