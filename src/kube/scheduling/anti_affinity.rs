//! Required pod anti-affinity, and whom it repels.

use super::{HOSTNAME, ZONE};
use crate::kube::workload::Workload;
use crate::kube::{Labels, Lookup, Selector};
use crate::manifest::{Answer, Field, same_text};

/// One required term: pods that it selects may not share a value of its topology key.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub topology_key: &'a str,
    field: Field<'a>,
}

/// How another pod of the same workload relates to the one that carries a term.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Relation {
    SameRevision,
    OtherRevision,
}

impl<'a> Workload<'a> {
    /// Terms that keep the pods of one revision apart.
    pub fn terms_repelling_siblings(&self, namespace: impl Fn() -> Labels) -> Vec<Term<'a>> {
        self.terms_repelling(self, Relation::SameRevision, namespace)
    }

    /// Terms that keep the pods of `next`, a later revision, away from this one's.
    pub fn terms_repelling_revision(&self, next: &Workload, namespace: impl Fn() -> Labels) -> Vec<Term<'a>> {
        self.terms_repelling(next, Relation::OtherRevision, namespace)
    }

    fn terms_repelling(
        &self,
        other: &Workload,
        relation: Relation,
        namespace: impl Fn() -> Labels,
    ) -> Vec<Term<'a>> {
        let path = "affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution";
        let terms = self.pod.spec.at(path).items().filter_map(|field| {
            let topology_key = field.get("topologyKey").text().filter(|key| !key.is_empty())?;
            Some(Term { topology_key, field })
        });
        let repels = |term: &Term| {
            // Only the scheduler enforces anti-affinity, and a named node bypasses it.
            other.placement().node_name().is_none()
                && term.selects(other.pod_labels()).is_yes()
                && term.covers_namespace(self.object.namespace(), &namespace).is_yes()
                && term.label_keys_allow(self, other, relation).is_yes()
        };
        terms.filter(repels).collect()
    }
}

impl<'a> Term<'a> {
    pub fn key_field(self) -> Field<'a> {
        self.field.get("topologyKey")
    }

    pub fn is_per_node(self) -> bool {
        self.topology_key == HOSTNAME
    }

    /// What one of its topology domains is called.
    pub fn domain_noun(self) -> String {
        match self.topology_key {
            HOSTNAME => "node".to_owned(),
            ZONE | "failure-domain.beta.kubernetes.io/zone" => "zone".to_owned(),
            "topology.kubernetes.io/region" => "region".to_owned(),
            key => format!("`{key}` domain"),
        }
    }

    /// With no selector a term selects nothing; with an empty one, everything.
    fn selects(self, labels: &Labels) -> Answer {
        Selector::of(self.field.get("labelSelector")).map_or(Answer::No, |s| s.matches(labels))
    }

    fn covers_namespace(self, name: Option<&str>, labels: impl Fn() -> Labels) -> Answer {
        let (names, selector) = (self.field.get("namespaces"), self.field.get("namespaceSelector"));
        if names.items().next().is_none() && !selector.is_set() {
            return Answer::Yes;
        }
        let listed =
            names.strings().map(|listed| name.map_or(Answer::Unknown, |name| same_text(listed, name)));
        let selected = Selector::of(selector).map_or(Answer::No, |selector| selector.matches(&labels()));
        Answer::any(listed).or(selected)
    }

    /// `matchLabelKeys` and `mismatchLabelKeys` compare the carrier's own values with the other pod's.
    fn label_keys_allow(self, carrier: &Workload, other: &Workload, relation: Relation) -> Answer {
        let shares_value = |key: &str| match (carrier.pod_labels().get(key), other.pod_labels().get(key)) {
            (Lookup::Absent, _) => None,
            _ if carrier.kind.instance_labels().contains(&key) => Some(Answer::No),
            _ if carrier.kind.revision_labels().contains(&key) => {
                Some((relation == Relation::SameRevision).into())
            }
            (Lookup::Set(own), Lookup::Set(other)) => Some(same_text(own, other)),
            (Lookup::Set(_), Lookup::Absent) => Some(Answer::No),
            _ => Some(Answer::Unknown),
        };
        let keys = |list| self.field.get(list).strings().filter_map(shares_value);
        Answer::all(keys("matchLabelKeys")).and(!Answer::any(keys("mismatchLabelKeys")))
    }
}
