use super::missed_pods;
use crate::finding::Report;
use crate::kube::Service;
use crate::kube::near_miss::NearMisses;
use crate::rules::Context;
use crate::rules::rollout::own_selector::own_labels;

pub fn check(cx: &Context, report: &mut Report) {
    let mut misses = None;
    for service in Service::selecting(cx.bundle) {
        let misses = misses.get_or_insert_with(|| NearMisses::among(cx.pods()));
        let Some(miss) = missed_pods::find(cx, misses, service.selector(), service.object) else { continue };
        let (owner, meant) = (service.object, miss.workload);
        let message =
            format!("{owner} will have no endpoints: its selector misses {}", meant.pods_in_words());
        let help = format!(
            "change the Service, since a workload's own selector can't be edited:\nselector: {}",
            own_labels(meant)
        );
        missed_pods::add_finding(report, owner, &miss, message, help);
    }
}
