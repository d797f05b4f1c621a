use crate::finding::Report;
use crate::kube::Lookup;
use crate::kube::scheduling::{CONTROL_PLANE, MASTER};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::rules::Context;

/// The release in which kubeadm stopped setting the old label, and began to set the new taint.
const RETIRED_IN: u32 = 24;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let placement = workload.placement();
        // k3s and RKE2 give their role labels the value "true", and have their own history.
        let needs = |keys: &[&str]| {
            placement.demand(|it| keys.contains(&it.key.as_str()) && it.accepts(Lookup::Set("")).is_yes())
        };
        let Some(role) = needs(&[MASTER, CONTROL_PLANE]).filter(|_| is_open_question(cx, workload)) else {
            continue;
        };
        let outcome = match workload.kind {
            WorkloadKind::DaemonSet => format!("{} will run no pod", workload.object),
            _ => format!("{} will stay Pending", workload.pods_in_words()),
        };
        let toleration =
            format!("tolerations:\n  - {{key: {CONTROL_PLANE}, operator: Exists, effect: NoSchedule}}");
        if let Some(master) = needs(&[MASTER]) {
            report
                .breaks(format!(
                    "{outcome}: it needs the master label, which kubeadm dropped in 1.{RETIRED_IN}"
                ))
                .at(master.field, format!("the node must have {MASTER}"))
                .only_if(["no node still has that label (the Nodes in --facts would settle it)"])
                .help(format!("select {CONTROL_PLANE} instead, and tolerate its taint:\n{toleration}"));
        } else if placement.tolerates(MASTER).is_yes()
            && placement.tolerates(CONTROL_PLANE).is_no()
            && !cx.cluster.namespace_of(workload.object).may_add_tolerations()
        {
            report
                .breaks(format!(
                    "{outcome}: it needs a control-plane node, and tolerates only that node's former taint"
                ))
                .at(
                    workload.pod.spec.get("tolerations"),
                    format!("this tolerates {MASTER}, but not {CONTROL_PLANE}"),
                )
                .also(role.field, "this keeps the pod to the control plane")
                .only_if([
                    "those nodes have the taint that kubeadm sets (the Nodes in --facts would settle it)",
                ])
                .help(format!("tolerate the present taint too:\n{toleration}"));
        }
    }
}

/// Once all nodes are known, or the pod contradicts itself, no-eligible-node has the answer.
fn is_open_question<'a>(cx: &Context<'a>, workload: &Workload<'a>) -> bool {
    let placement = workload.placement();
    let nodes = cx.cluster.nodes();
    nodes.is_none_or(|nodes| {
        nodes.partial.is_some() && cx.cluster.fitting_nodes(workload, nodes).next().is_none()
    }) && placement.node_name().is_none()
        && placement.contradiction(&[]).is_none()
        && cx.cluster.version().is_none_or(|version| version.minor >= RETIRED_IN)
        && !cx.cluster.seems_openshift()
}
