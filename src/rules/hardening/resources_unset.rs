use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::allowance::{Quota, Side};
use crate::kube::autoscaler::Autoscaler;
use crate::kube::workload::Workload;
use crate::rules::Context;

/// A CPU limit is left out: it throttles a container while the node has time to spare.
const WANTED: [(Side, &str); 3] =
    [(Side::Request, "cpu"), (Side::Request, "memory"), (Side::Limit, "memory")];

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let (ranges, needed) = (cx.cluster.limit_ranges(workload.object), needed_by_others(cx, workload));
        let of_pod = workload.pod.spec.get("resources");
        let weaknesses = workload.pod.lasting_containers().filter_map(|container| {
            let unset = WANTED.into_iter().filter(|&(side, resource)| {
                !needed.contains(&(side, resource))
                    && [side, Side::Limit]
                        .iter()
                        .all(|it| of_pod.get(it.key()).get(resource).is_absent().is_yes())
                    && ranges.of_container(container.field, side, resource).is_unset()
            });
            let paths: Vec<_> = unset.map(|(side, resource)| format!("{}.{resource}", side.key())).collect();
            let paths = Some(paths.join(", ")).filter(|paths| !paths.is_empty())?;
            let remedy = format!("under resources, set {paths} from measured use");
            Some(Weakness::new(
                container.field.get("resources"),
                format!("{container} lacks {paths}"),
                remedy,
            ))
        });
        advise(
            report,
            format!("{} may starve its neighbours, or be starved by them", workload.object),
            weaknesses,
        );
    }
}

/// The requests and limits that `quota-needs-resources` and `hpa-no-request` report instead.
fn needed_by_others<'c>(cx: &'c Context, workload: &'c Workload) -> Vec<(Side, &'c str)> {
    let quotas = cx.cluster.quotas(workload.object).in_force.into_iter();
    let demands = quotas.flat_map(|quota| Quota(quota).demands()).map(|(side, resource, _)| (side, resource));
    let bounds = workload.replicas().and_then(|replicas| replicas.scaled_by);
    let metrics =
        bounds.into_iter().flat_map(|(least, _)| Autoscaler { object: least.object() }.utilizations());
    demands.chain(metrics.map(|metric| (Side::Request, metric.resource))).collect()
}
