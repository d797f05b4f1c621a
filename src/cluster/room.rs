//! How many pods with anti-affinity to each other fit in the cluster.

use foldhash::HashSet;

use super::{Nodes, Surroundings};
use crate::finding::Condition;
use crate::kube::Lookup;
use crate::kube::scheduling::Term;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Place, is_placeholder};
use crate::text::count;

/// An upper bound on the number of pods, so more than this certainly don't fit.
#[derive(Clone)]
pub struct Room<'a> {
    /// The anti-affinity term that sets the bound.
    pub term: Term<'a>,
    /// `None` if the number is unknown; `i64::MAX` if nothing limits it.
    pub pods: Option<i64>,
    /// Whether the nodes that were counted may be only some of the cluster's.
    pub is_partial: bool,
    pub doubts: Vec<Condition>,
    /// Where the number comes from.
    pub evidence: Vec<(Place, String)>,
}

impl<'a> Room<'a> {
    fn without_evidence(term: Term<'a>, pods: Option<i64>) -> Self {
        Self { term, pods, is_partial: false, doubts: Vec::new(), evidence: Vec::new() }
    }

    /// Sorts the tightest and surest first, and an unknown one last.
    fn tightness(&self) -> impl Ord + use<> {
        (self.pods.is_none(), self.pods, self.doubts.len())
    }

    /// Whether the workload's replicas may fit, not counting a rollout's surge.
    pub fn holds(&self, workload: &Workload) -> bool {
        self.pods.zip(workload.replicas()).is_none_or(|(pods, replicas)| replicas.most <= pods)
    }

    /// "3 eligible nodes".
    pub fn in_words(&self) -> String {
        count(self.pods.unwrap_or_default(), &format!("eligible {}", self.term.domain_noun()))
    }
}

impl<'a> Surroundings<'a> {
    /// The room under each of `terms`, tightest first and unknown last.
    pub fn rooms(&self, workload: &Workload<'a>, terms: &[Term<'a>]) -> Vec<Room<'a>> {
        let one_per_node =
            workload.kind == WorkloadKind::DaemonSet || terms.iter().any(|term| term.is_per_node());
        let room = |term: &Term<'a>| {
            let counted = self.counted_once(workload, *term, one_per_node);
            let bounds = counted.into_iter().chain(pinned(workload, *term));
            let tightest = bounds.min_by_key(Room::tightness);
            tightest.unwrap_or_else(|| Room::without_evidence(*term, None))
        };
        let mut rooms: Vec<_> = terms.iter().map(room).collect();
        rooms.sort_by_key(Room::tightness);
        rooms
    }

    /// [`Self::count_on_nodes`] with a cache, as many workloads have the same node constraints.
    fn counted_once(&self, workload: &Workload<'a>, term: Term<'a>, one_per_node: bool) -> Option<Room<'a>> {
        self.nodes()?;
        let object = workload.object;
        let default = self.default_selector(object).map(|default| (default.value.text, default.doubts));
        let (placement, key) = (workload.placement().fingerprint(), term.topology_key);
        let question =
            format!("{:?}", (placement, workload.kind, object.namespace(), default, key, one_per_node));
        let room = self.caches.rooms.get(question, || self.count_on_nodes(workload, term, one_per_node));
        room.map(|room| Room { term, ..room })
    }

    fn count_on_nodes(
        &self,
        workload: &Workload<'a>,
        term: Term<'a>,
        one_per_node: bool,
    ) -> Option<Room<'a>> {
        let (eligible, doubts) = self.eligible_nodes(workload)?;
        let is_partial = self.nodes()?.partial.is_some();
        let unlimited = || Some(Room::without_evidence(term, Some(i64::MAX)));
        if eligible.is_empty() {
            // Pods that can't run at all are another rule's finding.
            return if is_partial { None } else { unlimited() };
        }
        // One node stands for a whole pool whose size the config doesn't give.
        if term.is_per_node() && eligible.iter().any(|node| node.may_multiply && is_placeholder(&node.name)) {
            return None;
        }
        let (mut domains, mut keyless) = (HashSet::default(), 0);
        for node in &eligible {
            match node.labels.get(term.topology_key) {
                Lookup::Set(value) => drop(domains.insert(value)),
                // A node without the key is in no domain, so this term never keeps a pod off it.
                Lookup::Absent if one_per_node => keyless += 1,
                Lookup::Absent => return unlimited(),
                Lookup::Unknown => return None,
            }
        }
        if domains.is_empty() {
            return unlimited();
        }
        let mut room = Room {
            term,
            pods: i64::try_from(domains.len() + keyless).ok(),
            is_partial,
            doubts,
            evidence: Vec::new(),
        };
        room.evidence.extend(Nodes::label(&eligible, &format!("the cluster has {}", room.in_words())));
        room.evidence.extend(self.default_selector(workload.object).map(|default| default.value.label()));
        Some(room)
    }
}

/// The bound that follows from the pod alone, if it names its node or lists the values of the topology key.
fn pinned<'a>(workload: &Workload<'a>, term: Term<'a>) -> Option<Room<'a>> {
    let placement = workload.placement();
    if let Some(name) = placement.node_name().filter(|_| term.is_per_node()) {
        let evidence = vec![(name.place(), "this leaves one node".to_owned())];
        return Some(Room { evidence, ..Room::without_evidence(term, Some(1)) });
    }
    let values = placement.pinned_values(term.topology_key).filter(|values| !values.is_empty())?;
    let mut room = Room::without_evidence(term, i64::try_from(values.len()).ok());
    let demand = placement.demand(|requirement| requirement.key == term.topology_key);
    let field = demand.map(|demand| demand.field).or(placement.affinity_field())?;
    room.evidence.push((field.place(), format!("this leaves {}", room.in_words())));
    Some(room)
}
