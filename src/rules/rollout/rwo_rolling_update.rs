use crate::finding::{Remedy, Report};
use crate::kube::scheduling::Term;
use crate::kube::storage::{Access, Backing};
use crate::kube::workload::{Rollout, Workload};
use crate::manifest::Field;
use crate::rules::Context;

const IS_A_DISK: &str = "the volume is a disk that attaches to one node at a time \
    (its StorageClass or PersistentVolume in --facts would settle it)";

/// Why two pods of a workload want its claims at once.
struct Overlap<'a> {
    outcome: String,
    cause: (Field<'a>, String),
    condition: Option<&'static str>,
    /// Whether anti-affinity keeps the two on different nodes.
    are_apart: bool,
    help: String,
    remedy: Option<Remedy>,
}

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let claims = workload
            .volumes()
            .filter_map(|volume| Some((volume, cx.cluster.claim(workload, volume.claim.raw()?)?)));
        for (volume, claim) in claims {
            let (Some(access), Some(overlap)) = (claim.access(), overlap(cx, workload)) else { continue };
            let (holder, backing) = match access {
                Access::OnePod => ("pod", None),
                Access::OneNode if claim.class().is_none() || !workload.uses_volume(volume) => continue,
                Access::OneNode if may_keep_to_a_node(cx, workload, volume.claim) => continue,
                Access::OneNode => ("node", Some(cx.cluster.backing(claim))),
            };
            if matches!(backing, Some(Backing::NotAttached)) {
                continue;
            }
            let draft = report
                .breaks(format!("{}: {} serves one {holder} at a time", overlap.outcome, claim.0))
                .at(volume.claim, "every pod mounts this one claim")
                .also(claim.modes(), format!("only one {holder} may have it"))
                .also(overlap.cause.0, overlap.cause.1)
                .only_if(overlap.condition)
                .only_if(
                    (access == Access::OneNode && !overlap.are_apart)
                        .then_some("the second pod lands on another node"),
                )
                .help(overlap.help)
                .fix(overlap.remedy);
            match backing {
                Some(Backing::Disk(place)) => draft.also(place, "this is a disk that attaches to one node"),
                unknown => draft.only_if(unknown.map(|_| IS_A_DISK)),
            };
            // One remedy serves all of a workload's claims.
            break;
        }
    }
}

fn overlap<'a>(cx: &Context, workload: &Workload<'a>) -> Option<Overlap<'a>> {
    let (object, replicas) = (workload.object, workload.replicas()?);
    let namespace = || cx.cluster.namespace_of(object).labels();
    let surging = workload.rollout().filter(|rollout: &Rollout| rollout.budget(1).unavailable == 0);
    if replicas.most > 1 {
        return Some(Overlap {
            outcome: format!("{object} cannot run all of its {} replicas", replicas.most),
            cause: replicas.explained(),
            condition: (replicas.least == 1).then_some("the autoscaler adds a second pod"),
            are_apart: !workload.terms_repelling_siblings(namespace).is_empty(),
            remedy: None,
            help: format!(
                "give each pod its own claim with a StatefulSet's volumeClaimTemplates, or use a new claim \
                 that is ReadWriteMany, or run one replica{}",
                surging
                    .map(|_| format!(" and {}", workload.kind.how_to_roll_without_surge()))
                    .unwrap_or_default()
            ),
        });
    }
    let (strategy, budget) = surging?.explained(1);
    Some(Overlap {
        outcome: format!("rollout of {object} cannot finish"),
        cause: (strategy.or(replicas.field), budget),
        condition: None,
        are_apart: !workload.terms_repelling_revision(workload, namespace).is_empty(),
        remedy: super::surge::stop_an_old_pod_first(workload),
        help: workload.kind.how_to_roll_without_surge(),
    })
}

/// Pods of one node share a ReadWriteOnce volume freely.
fn may_keep_to_a_node<'a>(cx: &Context<'a>, workload: &Workload<'a>, field: Field<'a>) -> bool {
    let room = cx.cluster.rooms(workload, &[Term::one_per_node(field)]).pop();
    workload.may_gather_on_a_node() || room.is_some_and(|room| matches!(room.pods, Some(1 | i64::MAX)))
}
