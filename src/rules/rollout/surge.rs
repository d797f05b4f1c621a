//! Whether a rollout finishes when old and new pods can't share a domain.

use serde_json::json;

use crate::cluster::Room;
use crate::finding::{Condition, Remedy};
use crate::kube::workload::{Replicas, Rollout, Workload};
use crate::text::count;

pub enum RolloutProblem {
    /// At this many replicas, under these conditions.
    Stuck {
        replicas: i64,
        conditions: Vec<Condition>,
    },
    PodsWait {
        replicas: i64,
    },
}

impl RolloutProblem {
    pub fn rank(&self) -> usize {
        match self {
            Self::Stuck { conditions, .. } => conditions.len(),
            Self::PodsWait { .. } => usize::MAX,
        }
    }
}

pub fn rollout_problem(workload: &Workload, rollout: Rollout, room: &Room) -> Option<RolloutProblem> {
    let noun = room.term.domain_noun();
    if let Rollout::SurgePerNode { .. } = rollout {
        let unsure = !room.term.is_per_node() && room.pods.is_none();
        let conditions = unsure.then(|| {
            format!("the nodes have the label {} (--facts would settle it)", room.term.topology_key)
        });
        return (room.pods != Some(i64::MAX))
            .then(|| RolloutProblem::Stuck { replicas: 1, conditions: conditions.into_iter().collect() });
    }
    let Replicas { least, most, .. } = workload.replicas()?;
    let budget = rollout.budget(least);
    // A partial list of nodes can't prove that there are too few domains for the replicas themselves.
    let known = room.pods.filter(|pods| !room.is_partial || budget.unavailable == 0 || *pods > most);
    match known {
        Some(pods) if pods < rollout.room_needed(least) => {
            Some(RolloutProblem::Stuck { replicas: least, conditions: room.doubts.clone() })
        }
        Some(pods) if pods < rollout.room_needed(most) => {
            let replicas = rollout.first_size_needing_more_than(pods, least, most);
            let scaled =
                format!("a rollout starts while the autoscaler has it at {replicas} replicas or more");
            Some(RolloutProblem::Stuck {
                replicas,
                conditions: [scaled].into_iter().chain(room.doubts.clone()).collect(),
            })
        }
        None if budget.unavailable == 0 => {
            let needed = count(rollout.room_needed(least), &format!("eligible {noun}"));
            let condition = format!(
                "the cluster has fewer than {needed} (--facts, or nodePools in the config, would settle it)"
            );
            Some(RolloutProblem::Stuck { replicas: least, conditions: vec![condition] })
        }
        Some(pods) if pods != least => None,
        _ => (budget.surge > 0).then_some(RolloutProblem::PodsWait { replicas: least }),
    }
}

/// A fix that gives up one pod's capacity during a rollout, so that the rollout finishes.
pub fn stop_an_old_pod_first(workload: &Workload) -> Option<Remedy> {
    let (strategy, parameters) = workload.kind.rolling_keys();
    let budget = json!({strategy: {parameters: {"maxSurge": 0, "maxUnavailable": 1}}});
    let remedy = Remedy::choice("let an old pod stop first").merge(workload.object.at("spec"), budget);
    (!matches!(workload.rollout()?, Rollout::SideBySide { .. })).then_some(remedy)
}
