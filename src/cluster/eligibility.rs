//! Which of the cluster's nodes a workload's pods may run on.

use super::{Nodes, Surroundings};
use crate::finding::Condition;
use crate::kube::scheduling::Node;
use crate::kube::workload::{Workload, WorkloadKind};

impl<'a> Surroundings<'a> {
    /// Whether `workload` is a DaemonSet that selects no node, and so creates no pods.
    pub fn makes_no_pod(&self, workload: &Workload<'a>) -> bool {
        if workload.kind != WorkloadKind::DaemonSet {
            return false;
        }
        let placement = workload.placement();
        let selects_none =
            |nodes: &Nodes| nodes.partial.is_none() && !nodes.list.iter().any(|node| placement.selects(node));
        placement.contradiction(&[]).is_some() || self.nodes().is_some_and(selects_none)
    }

    /// The nodes that nothing in the pod itself rules out.
    pub fn fitting_nodes<'n>(
        &self,
        workload: &Workload<'a>,
        nodes: &'n Nodes,
    ) -> impl Iterator<Item = &'n Node> {
        let lenient = self.namespace_of(workload.object).may_add_tolerations();
        let fits =
            move |node: &&Node| workload.placement().misfits(node).all(|misfit| lenient && misfit.is_taint());
        nodes.list.iter().filter(fits)
    }

    /// The nodes that may take the workload's pods, and the conditions under which that holds.
    pub fn eligible_nodes(&self, workload: &Workload<'a>) -> Option<(Vec<&Node>, Vec<Condition>)> {
        let nodes = self.nodes()?;
        let mut eligible: Vec<_> = self.fitting_nodes(workload, nodes).collect();
        let mut doubts = Vec::new();
        if let Some(default) = self.default_selector(workload.object) {
            let before = eligible.len();
            eligible.retain(|node| !default.value.allows(node).is_no());
            if eligible.len() < before {
                doubts = default.doubts;
            }
        }
        doubts.extend(nodes.doubts(eligible.iter().copied()));
        Some((eligible, doubts))
    }
}
