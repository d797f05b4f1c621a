use crate::finding::Report;
use crate::kube::disruption::{DisruptionBudget, stated_size};
use crate::kube::workload::{Selected, Workload};
use crate::memo::Memo;
use crate::rules::Context;
use crate::text::{count, some_of};

pub fn check(cx: &Context, report: &mut Report) {
    let summaries = Memo::default();
    for budget in DisruptionBudget::all(cx.bundle) {
        let (Some(limit), Some(selector)) = (budget.limit(), &budget.selector) else { continue };
        let (selected, needs_scale) = (budget.covers(cx.pods()), limit.needs_scale());
        // If the budget allows an eviction among the first few workloads, it does among all of them. This
        // spares counting them all.
        let first_few: Vec<_> = selected.iter().take(8).filter(|workload| !workload.is_idle()).collect();
        if stated_size(&first_few).is_some_and(|(least, _)| !limit.blocks(least)) {
            continue;
        }
        let covered = summaries.get((selected.clone(), needs_scale), || Covered::of(&selected, needs_scale));
        let is_all = || {
            !cx.pods().may_select_more_running(selector, budget.object)
                && !cx.cluster.may_select_elsewhere(selector, budget.object)
        };
        let (least, most) = match covered.size {
            _ if covered.examples.is_empty() => continue,
            _ if limit.blocks_at_any_size() => (None, None),
            Some((least, most)) if limit.blocks(least) && is_all() => (Some(least), Some(most)),
            _ => continue,
        };
        let names = &covered.names;
        let draft = report
            .breaks(format!("node drains will hang: {} lets no pod of {names} be evicted", budget.object))
            .at(limit.field(&budget), limit.in_words(least));
        for workload in &covered.examples {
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
    }
}

/// What a finding says of the workloads under a budget.
#[derive(Clone)]
struct Covered<'c, 'a> {
    size: Option<(i64, i64)>,
    /// The names of the workloads that a drain would wait for.
    names: String,
    examples: Vec<&'c Workload<'a>>,
}

impl<'c, 'a> Covered<'c, 'a> {
    fn of(selected: &Selected<'c, 'a>, needs_scale: bool) -> Self {
        let mut workloads: Vec<_> = selected.running().collect();
        let size = stated_size(&workloads);
        // A budget that keeps a Job from eviction is deliberate, and the Job ends. `pdb-selects-job` reports
        // workloads with no scale.
        workloads.retain(|workload| {
            workload.kind.is_evicted_by_a_drain()
                && !workload.kind.runs_to_completion()
                && (workload.kind.has_scale() || !needs_scale)
        });
        let names = some_of(workloads.iter().map(|workload| workload.object.to_string()));
        Self { size, names, examples: workloads.into_iter().take(3).collect() }
    }
}
