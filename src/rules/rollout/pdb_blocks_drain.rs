use crate::finding::Report;
use crate::kube::disruption::{DisruptionBudget, stated_size};
use crate::rules::Context;
use crate::text::{count, some_of};

pub fn check(cx: &Context, report: &mut Report) {
    for budget in DisruptionBudget::all(cx.bundle) {
        let (Some(limit), Some(selector)) = (budget.limit(), &budget.selector) else { continue };
        let mut covered = budget.covers(cx.pods());
        let size = stated_size(&covered.certain).filter(|_| covered.possible.is_empty());
        // Keeping a Job from eviction is deliberate, and it ends. What can't be sized has its own rule.
        covered.certain.retain(|workload| {
            workload.kind.is_evicted_by_a_drain()
                && !workload.kind.runs_to_completion()
                && (workload.kind.has_scale() || !limit.needs_scale())
        });
        let (least, most) = match size {
            _ if covered.certain.is_empty() => continue,
            _ if limit.blocks_at_any_size() => (None, None),
            Some((least, most))
                if limit.blocks(least) && !cx.cluster.may_select_elsewhere(selector, budget.object) =>
            {
                (Some(least), Some(most))
            }
            _ => continue,
        };
        let names = some_of(covered.certain.iter().map(|workload| workload.object.to_string()));
        let draft = report
            .breaks(format!("node drains will hang: {} lets no pod of {names} be evicted", budget.object))
            .at(limit.field(&budget), limit.in_words(least));
        for workload in covered.certain.iter().take(3) {
            match workload.replicas().filter(|_| least.is_some()) {
                Some(replicas) => match replicas.scaled_by {
                    Some((floor, _)) => {
                        draft.also(floor, format!("this may run as few as {}", replicas.least))
                    }
                    None => draft.also(replicas.field, format!("this runs {}", count(replicas.least, "pod"))),
                },
                None => draft.also(workload.labels_field(), "it covers these pods"),
            };
        }
        let can_outgrow = most.is_some_and(|most| !limit.blocks(most));
        let more_replicas = if least.is_some() {
            ", or run more replicas (not on a ReadWriteOnce claim: see rwo-rolling-update)"
        } else {
            ""
        };
        draft
            .only_if(can_outgrow.then_some("the autoscaler is near its minimum during the drain"))
            .help(format!("make the budget's only limit `maxUnavailable: 1`{more_replicas}"));
        draft.rests_on_absence = least.is_some();
    }
}
