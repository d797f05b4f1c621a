use super::gate::stands_before;
use crate::finding::Report;
use crate::kube::allowance::{Quota, Side};
use crate::kube::kinds;
use crate::rules::Context;
use crate::text::distinct;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let (pod, ranges) = (workload.pod, cx.cluster.limit_ranges(workload.object));
        let quotas = cx.cluster.quotas(workload.object).in_force.into_iter().map(Quota);
        let demands: Vec<_> = quotas
            .filter(|quota| quota.makes_demands_of(pod, &ranges).is_yes())
            .flat_map(Quota::demands)
            .collect();
        for container in pod.every_container() {
            // Of several quotas that make one demand, the first is enough to show.
            let mut unmet = Vec::new();
            for demand @ (side, resource, line) in &demands {
                if !unmet.iter().any(|(known_side, known, _)| (known_side, known) == (side, resource))
                    && ranges.of_container(container.field, *side, resource).is_unset()
                    && stands_before(cx, line.object(), workload.object)
                {
                    unmet.push(*demand);
                }
            }
            let Some((.., first)) = unmet.first().filter(|_| !cx.cluster.may_rewrite_pods(workload)) else {
                continue;
            };
            let lacking =
                distinct(unmet.iter().map(|(side, resource, _)| format!("{}.{resource}", side.key())))
                    .join(", ");
            let to_write = [Side::Request, Side::Limit].into_iter().filter_map(|wanted| {
                let of_side = unmet.iter().filter(|(side, ..)| *side == wanted);
                let entries = distinct(of_side.map(|(_, resource, _)| format!("{resource}: <amount>")));
                (!entries.is_empty()).then(|| format!("\n  {}: {{{}}}", wanted.key(), entries.join(", ")))
            });
            let ranges_are_unseen =
                cx.cluster.already_has(first.object()) && !cx.cluster.describes(kinds::LIMIT_RANGE);
            report
                .breaks(format!(
                    "{} will be refused: {container} lacks {lacking}, which {} demands",
                    workload.pods_in_words(),
                    first.object()
                ))
                .at(container.field.get("resources"), format!("this lacks {lacking}"))
                .also_each(
                    unmet
                        .iter()
                        .map(|(.., line)| (line.place(), "so every container must state it".to_owned())),
                )
                .only_if(ranges_are_unseen.then_some(
                    "no LimitRange supplies it (the namespace's LimitRanges in --facts would settle it)",
                ))
                .help(format!(
                    "add to the container, with no limit below its request:\nresources:{}",
                    to_write.collect::<String>()
                ));
        }
    }
}
