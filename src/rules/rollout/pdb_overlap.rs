mod groups;

use self::groups::Groups;
use crate::finding::Report;
use crate::kube::disruption::DisruptionBudget;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let budgets: Vec<_> = DisruptionBudget::all(cx.bundle).collect();
    let groups = Groups::of(cx, &budgets);
    for (position, budget) in budgets.iter().enumerate() {
        let clash = groups.first_clash(position);
        let Some((other, workload)) = clash.map(|(at, workload)| (&budgets[at], workload)) else { continue };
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
