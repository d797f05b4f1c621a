use super::missed_pods;
use crate::finding::Report;
use crate::kube::disruption::DisruptionBudget;
use crate::kube::near_miss::NearMisses;
use crate::kube::workload::Workload;
use crate::rules::Context;
use crate::rules::rollout::own_selector::own_labels;

pub fn check(cx: &Context, report: &mut Report) {
    let mut misses = None;
    for budget in DisruptionBudget::all(cx.bundle).filter(|budget| !budget.object.is_fragment()) {
        let misses = misses.get_or_insert_with(|| NearMisses::among(cx.pods()));
        let owner = budget.object;
        if budget.selector_field().is_absent().is_yes() {
            let meant = misses.namesake(owner);
            report
                .breaks(format!("{owner} protects no pod from a drain: it has no selector"))
                .at(budget.selector_field(), "with no selector, a budget covers nothing")
                .also_each(meant.map(|it| (it.labels_field().place(), "these pods are left out".to_owned())))
                .help(help(meant));
        } else if let Some(selector) = &budget.selector
            && let Some(miss) = missed_pods::find(cx, misses, selector, owner)
            && miss.workload.kind.is_evicted_by_a_drain()
        {
            let pods = miss.workload.pods_in_words();
            let message = format!("a drain may evict {pods} at once: {owner} selects no pod");
            missed_pods::add_finding(report, owner, &miss, message, help(Some(miss.workload)));
        }
    }
}

fn help(meant: Option<&Workload>) -> String {
    format!(
        "copy the workload's selector; the budget then binds, so it must let a pod go and be the pods' only one:\n\
         selector:\n  matchLabels: {}",
        meant.map_or_else(|| "{KEY: VALUE}".to_owned(), own_labels)
    )
}
