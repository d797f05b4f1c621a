use serde_json::json;

use crate::cluster::Nodes;
use crate::finding::{Condition, Remedy, Report};
use crate::kube::kinds;
use crate::kube::scheduling::{DefaultSelector, Demand, HOSTNAME, Plugin, ROLE_PREFIX};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Field, Found, Place, is_placeholder};
use crate::rules::Context;
use crate::text::count;

struct Conflict<'a> {
    message: String,
    field: Field<'a>,
    label: &'static str,
    nodes: Option<(Place, String)>,
    doubts: Vec<Condition>,
}

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(known) = cx.cluster.default_selector(workload.object) else {
            if workload.placement().chooses_nodes() && !cx.cluster.describes(kinds::NAMESPACE) {
                report.lacks_facts("the cluster's default node selector");
            }
            continue;
        };
        let default = &known.value;
        let conflict = on_its_face(workload, default).or_else(|| match cx.cluster.nodes() {
            Some(nodes) if can_tell(cx, workload, nodes) => on_nodes(cx, workload, default, nodes),
            _ => {
                report.lacks_facts("the cluster's nodes");
                without_nodes(workload, default)
            }
        });
        if let Some(conflict) = conflict {
            let draft = report.breaks(conflict.message).at(conflict.field, conflict.label);
            draft.also_each([default.label()]).also_each(conflict.nodes);
            draft.only_if(conflict.doubts).only_if(&known.doubts).help(help(workload, default));
            draft.fix(opt_out(cx, workload, default));
        }
    }
}

impl<'a> Conflict<'a> {
    fn new(message: String, field: Field<'a>, label: &'static str) -> Self {
        Self { message, field, label, nodes: None, doubts: Vec::new() }
    }
}

/// Conflicts that need no nodes to prove.
fn on_its_face<'a>(workload: &Workload<'a>, default: &DefaultSelector) -> Option<Conflict<'a>> {
    let (placement, pods, text) = (workload.placement(), workload.pods_in_words(), &default.text);
    if !default.is_valid {
        let message = format!("{pods} will be refused: the default node selector `{text}` is invalid");
        return Some(Conflict::new(
            message,
            workload.pod.spec,
            "admission can't merge the default into this",
        ));
    }
    if let Some(demand) = default.clash(placement) {
        let message = format!(
            "{pods} will be refused: {} conflicts with the default node selector {text}",
            demand.requirement
        );
        return Some(Conflict::new(message, demand.field, "the default gives this key another value"));
    }
    let affinity = placement.affinity_field().filter(|_| placement.contradiction(&[]).is_none())?;
    placement.contradiction(&default.requirements)?;
    let message =
        format!("{pods} will stay Pending: its affinity contradicts the default node selector {text}");
    Some(Conflict::new(message, affinity, "no node can match both this and the default"))
}

/// Nodes can't tell where the pod's own choice is missing from a partial list, or is one node
/// of a pool that is only counted.
fn can_tell<'a>(cx: &Context<'a>, workload: &Workload<'a>, nodes: &Nodes) -> bool {
    let mut fitting = cx.cluster.fitting_nodes(workload, nodes).peekable();
    let is_pinned = pin(workload).is_some();
    (nodes.partial.is_none() || fitting.peek().is_some())
        && !(is_pinned && fitting.any(|node| is_placeholder(&node.name)))
}

fn on_nodes<'a>(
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

/// With no nodes known, only the shapes that usually mean to leave the default's nodes.
fn without_nodes<'a>(workload: &Workload<'a>, default: &DefaultSelector) -> Option<Conflict<'a>> {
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
        doubts: vec![format!("{nodes} {text} (the Nodes in --facts would settle it)").into()],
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

/// A Namespace's own selector is deliberate, and one of the facts is not ours to edit.
fn opt_out(cx: &Context, workload: &Workload, default: &DefaultSelector) -> Option<Remedy> {
    let namespace = Found::among(cx.bundle.named(kinds::NAMESPACE, workload.object.namespace()?)).one()?;
    let annotations = json!({"annotations": {default.plugin.annotation(): ""}});
    let remedy = Remedy::choice(format!("opt {namespace} out of the default"));
    (!default.of_namespace).then(|| remedy.merge(namespace.at("metadata"), annotations))
}

fn help(workload: &Workload, default: &DefaultSelector) -> String {
    let annotation = default.plugin.annotation();
    let opt_out =
        format!("use a Namespace that opts out of the default:\nannotations:\n  {annotation}: \"\"");
    if !default.is_valid {
        format!("write the default as key=value[,key=value], or {opt_out}")
    } else if workload.kind == WorkloadKind::DaemonSet {
        format!("repeat {} in the nodeSelector to keep to those nodes, or {opt_out}", default.text)
    } else {
        format!("choose nodes that have {}, or {opt_out}", default.text)
    }
}
