use super::surge::{RolloutProblem, rollout_problem, stop_an_old_pod_first};
use crate::cluster::Room;
use crate::finding::{Report, Severity};
use crate::kube::workload::{Rollout, Workload};
use crate::rules::Context;
use crate::text::count;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(rollout) = workload.rollout() else { continue };
        let old = cx.old_workload(workload);
        let namespace = || cx.cluster.namespace_of(workload.object).labels();
        let mut terms = workload.terms_repelling_revision(workload, namespace);
        let only_old_pods_repel = terms.is_empty();
        // Old pods are in the way only if the new ones want the same nodes.
        if let Some(old) = old.filter(|old| {
            only_old_pods_repel && !old.is_idle() && old.placement().chooses_like(workload.placement())
        }) {
            terms = old.terms_repelling_revision(workload, namespace);
        }
        if terms.is_empty() {
            continue;
        }
        let rooms = cx.cluster.rooms(workload, &terms);
        if rooms.iter().any(|room| room.pods.is_none()) {
            report.lacks_facts("the cluster's nodes");
        }
        let problems =
            rooms.iter().filter_map(|room| Some((room, rollout_problem(workload, rollout, room)?)));
        if let Some((room, problem)) = problems.min_by_key(|(_, problem)| problem.rank()) {
            describe(report, workload, rollout, room, problem, only_old_pods_repel);
        }
    }
}

fn describe(
    report: &mut Report,
    workload: &Workload,
    rollout: Rollout,
    room: &Room,
    problem: RolloutProblem,
    only_old_pods_repel: bool,
) {
    let (object, noun) = (workload.object, room.term.domain_noun());
    let (severity, replicas, conditions) = match problem {
        RolloutProblem::Stuck { replicas, conditions } => (Severity::Error, replicas, conditions),
        RolloutProblem::PodsWait { replicas } => (Severity::Note, replicas, Vec::new()),
    };
    let pods = count(replicas, "replica");
    let message = match (rollout, room.pods) {
        _ if severity == Severity::Note => format!(
            "rollout of {object} finishes, but its surge pods wait Pending unless there is a spare {noun}"
        ),
        (Rollout::SurgePerNode { .. }, _) => format!(
            "rollout of {object} cannot finish: each new pod must start beside the old one that repels it"
        ),
        (Rollout::SideBySide { .. }, Some(_)) => {
            format!("rollout of {object} cannot finish: two sets of {pods} don't fit in {}", room.in_words())
        }
        (_, Some(_)) => format!(
            "rollout of {object} cannot finish: with {pods} and {}, a new pod has nowhere to go",
            room.in_words()
        ),
        (_, None) => format!("rollout of {object} cannot finish without a spare {noun} beside its {pods}"),
    };
    let (strategy, budget) = rollout.explained(replicas);
    let repels = if only_old_pods_repel {
        format!("the running pods keep this term, and it keeps new pods out of their {noun}s")
    } else {
        format!("a new pod may not share a {noun} with an old one")
    };
    let finding = report.add(severity, message);
    let is_budget_written = strategy.is_set() && !matches!(rollout, Rollout::SideBySide { .. });
    let draft = match (is_budget_written, only_old_pods_repel) {
        (true, _) => finding.at(strategy, &budget).also(room.term.key_field(), repels),
        (false, true) => finding
            .at(workload.pod.spec, "the new pods no longer repel the old ones")
            .also(room.term.key_field(), repels),
        (false, false) => finding.at(room.term.key_field(), repels),
    };
    if !is_budget_written {
        draft.also(strategy.or(workload.replicas().map_or(strategy, |replicas| replicas.field)), budget);
    }
    if let Some((least, most)) = workload.replicas().and_then(|replicas| replicas.scaled_by) {
        draft.also(most.or(least), "the autoscaler sets the number of replicas");
    }
    draft
        .also_each(room.evidence.clone())
        .only_if(conditions)
        .help(rollout.how_to_stop_old_pods_first(workload.kind))
        .fix(stop_an_old_pod_first(workload).filter(|_| room.holds(workload)));
}
