//! Everything in a pod that rules nodes out.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Taint;

use super::node_affinity::NodeAffinity;
use super::taints::{self, Tolerations};
use super::{CONTROL_PLANE, HOSTNAME, MASTER, Node};
use crate::kube::workload::{Request, Workload};
use crate::kube::{Lookup, Requirement};
use crate::manifest::{Answer, Field, same_text};

/// The fields of a pod's `spec` by which it picks its nodes.
const NODE_CHOICES: [&str; 4] = ["nodeSelector", "nodeName", "tolerations", "affinity.nodeAffinity"];

pub struct Placement<'a> {
    spec: Field<'a>,
    selector: Vec<Demand<'a>>,
    affinity: Option<NodeAffinity<'a>>,
    tolerations: Tolerations,
    requests: Vec<Request<'a>>,
}

/// Something that a pod requires of its node, and where it says so.
#[derive(Clone)]
pub struct Demand<'a> {
    pub requirement: Requirement,
    pub field: Field<'a>,
}

/// Why a node certainly can't take a pod.
#[derive(Clone, Copy)]
pub enum Misfit<'a> {
    OtherName,
    Taint(&'a Taint),
    Label(&'a Demand<'a>),
    Affinity(Field<'a>),
    TooSmall(&'a Request<'a>),
}

impl<'a> Placement<'a> {
    pub fn of(workload: &Workload<'a>) -> Self {
        let spec = workload.pod.spec;
        let entries = spec.get("nodeSelector").entries();
        let selector =
            entries.map(|(key, field)| Demand { requirement: Requirement::of_entry(key, field), field });
        Self {
            spec,
            selector: selector.collect(),
            affinity: NodeAffinity::of(spec),
            tolerations: Tolerations::of(workload),
            requests: workload.pod.requests(),
        }
    }

    /// A pod that names its node skips the scheduler; only the kubelet's checks remain.
    pub fn node_name(&self) -> Option<Field<'a>> {
        Some(self.spec.get("nodeName")).filter(|field| field.is_set() && field.raw() != Some(""))
    }

    pub fn selector(&self) -> &[Demand<'a>] {
        &self.selector
    }

    pub fn affinity_field(&self) -> Option<Field<'a>> {
        self.affinity.as_ref().map(|affinity| affinity.field)
    }

    /// Whether the pod says anything about which nodes it wants.
    pub fn chooses_nodes(&self) -> bool {
        self.node_name().is_some() || !self.selector.is_empty() || self.affinity.is_some()
    }

    pub fn chooses_like(&self, other: &Placement) -> bool {
        NODE_CHOICES.iter().all(|path| self.spec.at(path).same_value(other.spec.at(path)))
    }

    /// A cache key: two pods of one kind that share it fit the same nodes.
    pub fn fingerprint(&self) -> String {
        let paths = NODE_CHOICES.iter().chain(&["hostNetwork"]);
        let fields: Vec<_> =
            paths.map(|path| self.spec.at(path).deserialize::<serde_json::Value>()).collect();
        let requests: Vec<_> =
            self.requests.iter().map(|request| (request.resource, request.amount)).collect();
        format!("{:?}", (fields, requests, self.spec.object().is_fragment()))
    }

    /// Every reason against `node`, in the order of the scheduler's filters.
    pub fn misfits<'b>(&'b self, node: &'b Node) -> impl Iterator<Item = Misfit<'b>> {
        let named = self.node_name().and_then(Field::raw);
        let name = named.filter(|name| same_text(name, &node.name).is_no());
        let taints = node.taints.iter().filter(|taint| self.is_kept_off_by(taint));
        let labels = self.selector.iter().filter(|d| d.requirement.matches(&node.labels).is_no());
        let affinity = self.affinity.iter().filter(|affinity| affinity.matches(node).is_no());
        let too_large =
            |request: &&Request| node.offers(request.resource).is_some_and(|room| room < request.amount);
        (name.map(|_| Misfit::OtherName).into_iter())
            .chain(taints.map(Misfit::Taint))
            .chain(labels.map(Misfit::Label))
            .chain(affinity.map(|affinity| Misfit::Affinity(affinity.field)))
            .chain(self.requests.iter().filter(too_large).map(Misfit::TooSmall))
    }

    /// Whether a DaemonSet makes a pod for `node`, which it does even if the pod is too large.
    pub fn selects(&self, node: &Node) -> bool {
        self.misfits(node).all(|misfit| matches!(misfit, Misfit::TooSmall(_)))
    }

    fn is_kept_off_by(&self, taint: &Taint) -> bool {
        let binds =
            taint.effect == "NoExecute" || (taint.effect == "NoSchedule" && self.node_name().is_none());
        // ExtendedResourceToleration, which many clusters run, tolerates a taint that is
        // named after a requested resource.
        let requested = self.requests.iter().any(|request| request.resource == taint.key);
        binds && !requested && self.tolerations.tolerate(taint).is_no()
    }

    pub fn tolerates_control_plane(&self) -> bool {
        [CONTROL_PLANE, MASTER].iter().any(|key| self.tolerates(key).is_yes())
    }

    /// Whether it tolerates a `NoSchedule` taint of `key` that has no value.
    pub fn tolerates(&self, key: &str) -> Answer {
        let taint = Taint { key: key.to_owned(), effect: "NoSchedule".to_owned(), ..Taint::default() };
        self.tolerations.tolerate(&taint)
    }

    /// The line that is responsible for `misfit`.
    pub fn field_of<'b>(&'b self, misfit: Misfit<'b>) -> Field<'b> {
        match misfit {
            Misfit::OtherName => self.spec.get("nodeName"),
            Misfit::Taint(_) => self.spec.get("tolerations"),
            Misfit::Label(demand) => demand.field,
            Misfit::Affinity(field) => field,
            Misfit::TooSmall(request) => request.field,
        }
    }

    /// The ways of satisfying the pod: its selector together with each affinity term.
    fn alternatives(&self) -> Vec<Vec<&Requirement>> {
        let selector = || self.selector.iter().map(|demand| &demand.requirement);
        let Some(affinity) = &self.affinity else {
            return vec![selector().collect()];
        };
        let terms = affinity.terms.iter().filter(|term| !term.is_empty());
        terms.map(|term| selector().chain(term.requirements()).collect()).collect()
    }

    /// The contradictory keys, if no node could ever satisfy both the pod and `added`. The set is empty
    /// if every affinity term is empty.
    pub fn contradiction<'b>(&'b self, added: &'b [Requirement]) -> Option<BTreeSet<&'b str>> {
        let contradicted = |mut requirements: Vec<&'b Requirement>| {
            requirements.extend(added);
            Requirement::contradicted_key(&requirements)
        };
        self.alternatives().into_iter().map(contradicted).collect()
    }

    /// The values that the node's label `key` can have, where the pod lists them.
    pub fn pinned_values(&self, key: &str) -> Option<BTreeSet<&str>> {
        let mut values = BTreeSet::new();
        for requirements in self.alternatives() {
            let on_key = |r: &&Requirement| r.key == key || (key == HOSTNAME && r.key == "metadata.name");
            let on_key: Vec<_> = requirements.into_iter().filter(on_key).collect();
            let listed = on_key.iter().filter_map(|r| r.allowed_values()).min_by_key(|list| list.len())?;
            let same_key = |value: &&str| {
                on_key.iter().filter(|r| r.key == key).all(|r| !r.accepts(Lookup::Set(value)).is_no())
            };
            values.extend(listed.iter().map(String::as_str).filter(same_key));
        }
        Some(values)
    }

    /// A label that the pod needs whichever way it is satisfied, and that `is_wanted`.
    pub fn demand(&self, is_wanted: impl Fn(&Requirement) -> bool) -> Option<Demand<'a>> {
        let counts = |requirement: &&Requirement| requirement.demands_key() && is_wanted(requirement);
        if let Some(demand) = self.selector.iter().find(|demand| counts(&&demand.requirement)) {
            return Some(demand.clone());
        }
        let affinity = self.affinity.as_ref()?;
        let per_term = affinity.terms.iter().map(|term| term.requirements().find(counts));
        let requirement = (*per_term.collect::<Option<Vec<_>>>()?.first()?).clone();
        Some(Demand { requirement, field: affinity.field })
    }
}

impl Misfit<'_> {
    pub fn is_taint(self) -> bool {
        matches!(self, Self::Taint(_))
    }

    /// What `count` nodes have wrong with them, such as "3 lack disk=ssd".
    pub fn in_words(self, count: usize) -> String {
        let verb = |one, several| if count == 1 { one } else { several };
        match self {
            Self::OtherName => format!("{count} {} another name", verb("has", "have")),
            Self::Taint(taint) => format!("{count} {} {}", verb("is", "are"), taints::in_words(taint)),
            Self::Label(demand) => format!("{count} {} {}", verb("lacks", "lack"), demand.requirement),
            Self::Affinity(_) => format!("{count} {} match the node affinity", verb("doesn't", "don't")),
            Self::TooSmall(request) => {
                let amount = request.amount.spelt();
                format!("{count} {} less than {amount} {}", verb("has", "have"), request.resource)
            }
        }
    }
}
