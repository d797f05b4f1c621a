use crate::cluster::Nodes;
use crate::finding::{Report, Severity};
use crate::kube::Lookup;
use crate::kube::scheduling::{Misfit, Refusals};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::rules::Context;
use crate::text;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads().iter().filter(|workload| !workload.is_idle()) {
        if contradicts_itself(workload, report) {
            continue;
        }
        let Some(nodes) = cx.cluster.nodes().filter(|nodes| nodes.partial.is_none()) else {
            report.lacks_facts("the cluster's nodes");
            continue;
        };
        if cx.cluster.fitting_nodes(workload, nodes).next().is_some() {
            if workload.kind == WorkloadKind::DaemonSet {
                too_small_for_a_daemon(workload, nodes, report);
            }
            continue;
        }
        let placement = workload.placement();
        let refusals = Refusals::of(placement, &nodes.list);
        let Some(worst) = refusals.worst() else { continue };
        let makes_no_pod = cx.cluster.makes_no_pod(workload);
        let (severity, outcome) = if makes_no_pod {
            (Severity::Note, format!("{} will run no pod", workload.object))
        } else if placement.node_name().is_some() {
            (Severity::Error, format!("{} will never run", workload.pods_in_words()))
        } else {
            (Severity::Error, format!("{} will stay Pending", workload.pods_in_words()))
        };
        let at_fault = placement.node_name().unwrap_or(placement.field_of(worst));
        let draft = report
            .add(severity, format!("{outcome}: {refusals}"))
            .at(at_fault, label(worst, placement.node_name().is_some()));
        for (reason, nodes) in refusals.groups().take(3) {
            draft.also_each(Nodes::label(nodes, reason));
        }
        if !makes_no_pod {
            draft.only_if(nodes.doubts(&nodes.list));
        }
        draft.help(help(worst, nodes));
    }
}

/// A DaemonSet makes a pod for each node that it selects, whether or not the pod fits there.
fn too_small_for_a_daemon(workload: &Workload, nodes: &Nodes, report: &mut Report) {
    let placement = workload.placement();
    let selected = nodes.list.iter().filter(|node| placement.selects(node));
    let (small, misfits): (Vec<_>, Vec<_>) =
        selected.filter_map(|node| Some((node, placement.misfits(node).next()?))).unzip();
    if let Some(misfit) = misfits.first().copied() {
        let reason = misfit.in_words(small.len());
        report
            .breaks(format!(
                "{} will have pods Pending for good: of the nodes that it selects, {reason}",
                workload.object
            ))
            .at(placement.field_of(misfit), label(misfit, false))
            .also_each(Nodes::label(&small, &reason))
            .help("request less, or keep it off those nodes with a nodeSelector");
    }
}

fn contradicts_itself(workload: &Workload, report: &mut Report) -> bool {
    let placement = workload.placement();
    let Some((affinity, keys)) =
        placement.affinity_field().and_then(|field| Some((field, placement.contradiction(&[])?)))
    else {
        return false;
    };
    let (label, help) = if keys.is_empty() {
        ("an empty term matches no node".to_owned(), "give the term a requirement, or remove it")
    } else {
        let label = format!("no value of {} satisfies all that is required of it", text::some_of(&keys));
        (
            label,
            "the nodeSelector and all expressions of a term must hold together; to accept either, list both values in one `In`",
        )
    };
    let message = format!("no node can ever run {}: its own terms rule every node out", workload.object);
    // A DaemonSet then makes no pod at all, and nothing is left Pending.
    let severity = if workload.kind == WorkloadKind::DaemonSet { Severity::Note } else { Severity::Error };
    let draft = report.add(severity, message).at(affinity, label).help(help);
    for demand in placement.selector().iter().filter(|demand| keys.contains(demand.requirement.key.as_str()))
    {
        draft.also(demand.field, "this is required as well");
    }
    true
}

fn label(misfit: Misfit, names_node: bool) -> String {
    match misfit {
        Misfit::OtherName => "no node has this name".to_owned(),
        _ if names_node => "this node won't take the pod".to_owned(),
        Misfit::Taint(taint) => format!("nothing here tolerates {}", taint.key),
        Misfit::Label(demand) => format!("the node must have {}", demand.requirement),
        Misfit::Affinity(_) => "the node must match one of these terms".to_owned(),
        Misfit::TooSmall(request) => {
            format!("the pod requests {} {} in all", request.amount.spelt(), request.resource)
        }
    }
}

fn help(misfit: Misfit, nodes: &Nodes) -> String {
    let nodes = nodes.list.iter();
    match misfit {
        Misfit::OtherName => {
            format!("name one of the nodes: {}", text::some_of(nodes.map(|node| &node.name)))
        }
        Misfit::Taint(taint) => format!(
            "if the pod belongs on those nodes, add:\ntolerations:\n  - {{key: {}, operator: Exists, effect: {}}}",
            taint.key, taint.effect
        ),
        Misfit::Label(demand) => {
            let key = &demand.requirement.key;
            let values = nodes.clone().filter_map(|node| match node.labels.get(key) {
                Lookup::Set(value) => Some(format!("{key}: {value:?}")),
                _ => None,
            });
            match text::some_of(values.collect::<std::collections::BTreeSet<_>>()) {
                values if values.is_empty() => {
                    format!(
                        "label a node, or drop the entry: no node has the key {key}{}",
                        text::suggestion(key, nodes.flat_map(|node| node.labels.keys()))
                    )
                }
                values => format!("label a node, or select what the nodes have: {values}"),
            }
        }
        Misfit::Affinity(_) => {
            "add a term that an existing node matches, or make the affinity preferred".to_owned()
        }
        Misfit::TooSmall(request) => {
            let most = nodes.filter_map(|node| node.offers(request.resource)).max().unwrap_or_default();
            format!("request less {}: the largest node offers {}", request.resource, most.spelt())
        }
    }
}
