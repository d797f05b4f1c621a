//! Conflicts that depend on which nodes there are.

use super::Conflict;
use crate::cluster::Nodes;
use crate::kube::scheduling::{DefaultSelector, Demand, HOSTNAME, Plugin, ROLE_PREFIX};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Field, is_placeholder};
use crate::rules::Context;
use crate::text::count;

/// Whether the known nodes can decide. They can't if a partial list has none that fits the pod, or if the pod
/// is pinned to a node of a pool whose names we don't know.
pub(super) fn can_tell<'a>(cx: &Context<'a>, workload: &Workload<'a>, nodes: &Nodes) -> bool {
    let mut fitting = cx.cluster.fitting_nodes(workload, nodes).peekable();
    let is_pinned = pin(workload).is_some();
    (nodes.partial.is_none() || fitting.peek().is_some())
        && !(is_pinned && fitting.any(|node| is_placeholder(&node.name)))
}

pub(super) fn on_nodes<'a>(
    cx: &Context<'a>,
    workload: &Workload<'a>,
    default: &DefaultSelector,
    nodes: &Nodes,
) -> Option<Conflict<'a>> {
    let placement = workload.placement();
    let fitting = || cx.cluster.fitting_nodes(workload, nodes);
    let is_daemon = workload.kind == WorkloadKind::DaemonSet;
    if !is_daemon && fitting().any(|node| !default.allows(node).is_no()) {
        return None;
    }
    let excluded: Vec<_> = fitting().filter(|node| default.allows(node).is_no()).collect();
    let only_other_nodes_seen = nodes.partial.is_some() && !placement.chooses_nodes();
    if excluded.is_empty() || (!is_daemon && only_other_nodes_seen) {
        return None;
    }
    let (pods, text, selected) = (workload.pods_in_words(), &default.text, count(excluded.len(), "node"));
    let message = match placement.node_name() {
        Some(_) if default.plugin == Plugin::OpenShift => {
            format!("{pods} will be refused: its node lacks the default node selector {text}")
        }
        Some(_) => {
            format!("{pods} will be rejected by its node, which lacks the default node selector {text}")
        }
        None if is_daemon => format!(
            "{} will have pods Pending for {selected}, and its rollouts will stall: the default node selector {text} keeps them off",
            workload.object
        ),
        None => format!(
            "{pods} will stay Pending: the default node selector {text} rules out the {selected} that it could use"
        ),
    };
    // The entry at fault is one that keeps the pod off nodes which the default allows.
    let allowed: Vec<_> = nodes.list.iter().filter(|node| !default.allows(node).is_no()).collect();
    let blocks = |demand: &&Demand| {
        allowed.iter().filter(|node| demand.requirement.matches(&node.labels).is_no()).count()
    };
    let entry = placement
        .selector()
        .iter()
        .filter(|demand| blocks(demand) > 0)
        .max_by_key(blocks)
        .map(|demand| demand.field);
    let own = entry
        .or(placement.affinity_field())
        .or(placement.node_name())
        .or(placement.selector().first().map(|demand| demand.field));
    let label = if own.is_some() {
        "this picks nodes that the default rules out"
    } else {
        "nothing here keeps the pod to the default's nodes"
    };
    let could_gain_a_node = !is_daemon && pin(workload).is_none();
    let doubts = nodes.doubts(nodes.list.iter().filter(|_| could_gain_a_node));
    let nodes = Nodes::label(&excluded, &format!("without {text}"));
    Some(Conflict { nodes, doubts, ..Conflict::new(message, own.unwrap_or(workload.pod.spec), label) })
}

/// With no nodes known, reports only the specs that usually mean to run outside the default's nodes.
pub(super) fn without_nodes<'a>(workload: &Workload<'a>, default: &DefaultSelector) -> Option<Conflict<'a>> {
    let (placement, text) = (workload.placement(), &default.text);
    if default.is_repeated_by(placement) {
        return None;
    }
    let default_is_role = default.requirements.iter().any(|requirement| requirement.key.contains("role"));
    let role = placement.demand(|requirement| {
        let role = requirement.key.strip_prefix(ROLE_PREFIX);
        !default.has_key(&requirement.key)
            && role.is_some_and(|role| !is_placeholder(role) && (default_is_role || role != "worker"))
    });
    let (field, label, nodes) = if let Some(field) = pin(workload) {
        (field, "this pins the pod to one node", "that node lacks")
    } else if let Some(role) = role {
        (role.field, "this asks for another role", "the nodes of that role lack")
    } else if workload.kind == WorkloadKind::DaemonSet
        && !placement.chooses_nodes()
        && placement.tolerates_control_plane()
    {
        (workload.pod.spec, "this makes a pod for every node, the control plane's too", "some node lacks")
    } else {
        return None;
    };
    let message = format!(
        "{} cannot run where it asks to, as the default node selector {text} applies too",
        workload.object
    );
    Some(Conflict {
        doubts: vec![format!("{nodes} {text} (the Nodes in --facts would settle it)")],
        ..Conflict::new(message, field, label)
    })
}

fn pin<'a>(workload: &Workload<'a>) -> Option<Field<'a>> {
    let placement = workload.placement();
    let by_label = placement.demand(|requirement| {
        let names_nodes = requirement
            .allowed_values()
            .is_some_and(|values| !values.iter().any(|value| is_placeholder(value)));
        names_nodes && matches!(requirement.key.as_str(), HOSTNAME | "metadata.name")
    });
    by_label.map(|demand| demand.field).or(placement.node_name().filter(|field| field.text().is_some()))
}
