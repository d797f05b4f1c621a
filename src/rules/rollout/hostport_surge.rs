use super::surge::{RolloutProblem, rollout_problem, stop_an_old_pod_first};
use crate::finding::Report;
use crate::kube::scheduling::Term;
use crate::kube::workload::{Rollout, Workload};
use crate::rules::Context;
use crate::text::count;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some((port, field)) = workload.pod.host_ports().next() else { continue };
        let Some(rollout) = workload.rollout() else { continue };
        let namespace = || cx.cluster.namespace_of(workload.object).labels();
        // antiaffinity-surge counts the same nodes, and has the same remedy.
        if workload.terms_repelling_revision(workload, namespace).iter().any(|term| term.is_per_node()) {
            continue;
        }
        let Some(room) = cx.cluster.rooms(workload, &[Term::one_per_node(field)]).pop() else { continue };
        if room.pods.is_none() {
            report.lacks_facts("the cluster's nodes");
            if likely_has_a_spare_node(workload) {
                continue;
            }
        }
        let Some(RolloutProblem::Stuck { replicas, conditions }) = rollout_problem(workload, rollout, &room)
        else {
            continue;
        };
        let pods = count(replicas, "replica");
        let why = match (rollout, room.pods) {
            (Rollout::SurgePerNode { .. }, _) => {
                format!(": each new pod needs host port {port}, which the old one holds")
            }
            (_, Some(_)) => {
                format!(": with {pods} and {}, host port {port} is free on none", room.in_words())
            }
            (_, None) => format!(" without a spare node beside its {pods}, as each holds host port {port}"),
        };
        let mut help = workload.kind.how_to_roll_without_surge();
        if let Some(nodes) = room.pods.filter(|nodes| *nodes < replicas) {
            help = format!("run at most {}, and {help}", count(nodes, "replica"));
        }
        let remedy = stop_an_old_pod_first(workload).filter(|_| room.holds(workload));
        let (strategy, budget) = rollout.explained(replicas);
        let draft = report
            .breaks(format!("rollout of {} cannot finish{why}", workload.object))
            .at(field, format!("only one pod of a node can have port {port}"));
        if workload.pod.is_on_host_network() {
            draft.also(workload.pod.spec.get("hostNetwork"), "this makes every declared port a host port");
        }
        draft
            .also(strategy.or(workload.object.at("spec.replicas")), budget)
            .also_each(room.evidence)
            .only_if(conditions)
            .help(help)
            .fix(remedy);
    }
}

/// Few clusters have only one node, but a label that a pod asks for often does.
fn likely_has_a_spare_node(workload: &Workload) -> bool {
    let is_generic = |key: &str| key.ends_with("kubernetes.io/os") || key.ends_with("kubernetes.io/arch");
    workload.replicas().is_some_and(|replicas| replicas.least == 1)
        && workload.placement().demand(|requirement| !is_generic(&requirement.key)).is_none()
}
