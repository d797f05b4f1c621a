use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::disruption::DisruptionBudget;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let budgets: Vec<_> = DisruptionBudget::all(cx.bundle).collect();
    let mut earlier: HashMap<usize, Vec<&DisruptionBudget>> = HashMap::default();
    for budget in &budgets {
        let mut clash = None;
        let mut covered = budget.covers(cx.pods()).certain;
        covered.retain(|workload| workload.kind.is_evicted_by_a_drain());
        // A lasting workload proves more than a Job.
        covered.sort_by_key(|workload| workload.kind.runs_to_completion());
        for workload in covered {
            let rivals = earlier.entry(workload.object.key()).or_default();
            let is_rival = |other: &&&DisruptionBudget| {
                let are_variants = cx.may_be_a_choice(other.object, budget.object)
                    && other.selector_field().same_value(budget.selector_field());
                !are_variants
                    && other.object.differs_in_name_from(budget.object)
                    && !cx.bundle.are_alternatives(other.object, budget.object)
            };
            clash = clash.or_else(|| Some((*rivals.iter().find(is_rival)?, workload)));
            rivals.push(budget);
        }
        let Some((other, workload)) = clash else { continue };
        let covers = |budget: &DisruptionBudget| match &budget.selector {
            Some(selector) if selector.0.is_empty() => "an empty selector covers every pod of the namespace",
            _ => "this covers them",
        };
        report
            .breaks(format!(
                "node drains will stop at {}: a pod under two disruption budgets can't be evicted",
                workload.object
            ))
            .at(budget.selector_field(), covers(budget))
            .also(other.selector_field(), format!("{} too", covers(other)))
            .also(workload.labels_field(), "the pods have these labels")
            .only_if(cx.may_be_a_choice(other.object, budget.object).then_some(Context::BOTH_ARE_APPLIED))
            .only_if(
                workload.kind.runs_to_completion().then_some("a pod of the Job is running during the drain"),
            )
            .help(
                "delete one budget, or narrow its selector; leave the workload's own selector, \
                 which can't be changed",
            );
    }
}
