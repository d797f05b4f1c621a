//! Pod affinity and anti-affinity, and whom they select.

use super::{HOSTNAME, ZONE};
use crate::kube::workload::Workload;
use crate::kube::{Labels, Lookup, Selector};
use crate::manifest::{Answer, Field, same_text};

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

/// One term. Under anti-affinity, the pods that it selects may not share a value of its topology key.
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
    /// Required and preferred anti-affinity terms, each with whether it is required.
    pub fn anti_affinity_terms(&self) -> impl Iterator<Item = (Term<'a>, bool)> + use<'a> {
        let terms = term_fields(self.pod.spec.at("affinity.podAntiAffinity"));
        terms.filter_map(|(field, is_required)| Some((Term::of(field)?, is_required)))
    }

    /// Whether pod affinity, required or preferred, may draw all of its pods to one node.
    pub fn may_gather_on_a_node(&self) -> bool {
        term_fields(self.pod.spec.at("affinity.podAffinity"))
            .any(|(field, _)| Term::of(field).is_none_or(Term::is_per_node))
    }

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
        let terms = self.pod.spec.at("affinity.podAntiAffinity").get(REQUIRED).items().filter_map(Term::of);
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

fn term_fields(affinity: Field<'_>) -> impl Iterator<Item = (Field<'_>, bool)> {
    let preferred = affinity.get(PREFERRED).items().map(|entry| (entry.get("podAffinityTerm"), false));
    affinity.get(REQUIRED).items().map(|field| (field, true)).chain(preferred)
}

impl<'a> Term<'a> {
    /// A pod affinity term, or a spread constraint, which names its key and selector alike.
    pub(super) fn of(field: Field<'a>) -> Option<Self> {
        let topology_key = field.get("topologyKey").text().filter(|key| !key.is_empty())?;
        Some(Self { topology_key, field })
    }

    /// The term that is equivalent to a host port: one pod on each node.
    pub fn one_per_node(field: Field<'a>) -> Self {
        Self { topology_key: HOSTNAME, field }
    }

    pub fn selector_field(self) -> Field<'a> {
        self.field.get("labelSelector")
    }

    /// Whether the term has no selector. One with label keys is left out, as the API server refuses it.
    pub fn lacks_selector(self) -> bool {
        self.selector_field().is_absent().is_yes() && !self.has_label_keys()
    }

    pub(super) fn has_label_keys(self) -> bool {
        ["matchLabelKeys", "mismatchLabelKeys"].iter().any(|list| !self.field.get(list).is_empty().is_yes())
    }

    /// The term's `namespaces`, if it has no `namespaceSelector` and the list leaves out `own`.
    pub fn namespaces_without(self, own: Option<&str>) -> Option<Field<'a>> {
        let is_only_a_list = self.field.get("namespaceSelector").is_absent().is_yes();
        let misses = self.covers_namespace(own, Labels::unknown).is_no();
        (is_only_a_list && misses).then(|| self.field.get("namespaces"))
    }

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

    pub fn covers_namespace(self, name: Option<&str>, labels: impl Fn() -> Labels) -> Answer {
        let (names, selector) = (self.field.get("namespaces"), self.field.get("namespaceSelector"));
        if names.items().next().is_none() && !selector.is_set() {
            return Answer::Yes;
        }
        let listed =
            names.strings().map(|listed| name.map_or(Answer::Unknown, |name| same_text(listed, name)));
        let selected = Selector::of(selector).map_or(Answer::No, |selector| selector.matches(&labels()));
        Answer::any(listed).or(selected)
    }

    /// `matchLabelKeys` and `mismatchLabelKeys` compare the labels of `carrier`, which has
    /// the term, with those of `other`.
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
