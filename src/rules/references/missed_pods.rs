//! The finding for a selector that just misses the pods that it was written for.

use crate::finding::Report;
use crate::kube::Selector;
use crate::kube::near_miss::{Evidence, NearMiss, NearMisses};
use crate::manifest::Object;
use crate::rules::Context;
use crate::rules::rollout::own_selector::instead_of;

/// `None` if the selector may pick any pod, or if no workload is evidently meant.
pub fn find<'c, 'a>(
    cx: &Context,
    misses: &NearMisses<'c, 'a>,
    selector: &Selector,
    owner: &'a Object,
) -> Option<NearMiss<'c, 'a>> {
    let pods = cx.pods();
    if !pods.selected_by(selector, owner).is_empty() || pods.may_select_more(selector, owner) {
        return None;
    }
    misses.of(selector, owner).filter(|_| !cx.cluster.may_select_unseen(selector, owner))
}

/// `reselect` is the help where it is the selector that has to change.
pub fn add_finding(report: &mut Report, owner: &Object, miss: &NearMiss, message: String, reselect: String) {
    let (meant, selector) = (miss.workload.object, owner.at("spec.selector"));
    let finding = report.breaks(message);
    let draft = if let Some(unmet) = &miss.unmet {
        let entry = selector.get("matchLabels").or(selector).get(&unmet.key);
        let (place, instead) = instead_of(unmet, miss.workload);
        let outer =
            (meant.at("metadata.labels").place(), "these match, but pods don't inherit them".to_owned());
        finding
            .at(entry.or(selector), format!("this asks for {unmet}"))
            .also(place, instead)
            .also_each((miss.evidence == Evidence::OuterLabels).then_some(outer))
            .help(reselect)
    } else {
        let (own, theirs) = (owner.namespace().unwrap_or_default(), meant.namespace().unwrap_or_default());
        finding
            .at(owner.at("metadata.namespace"), format!("its selector sees only the pods in {own}"))
            .also(meant.at("metadata.namespace"), format!("the pods that match are in {theirs}"))
            .help(format!("put the {} beside its pods:\nnamespace: {theirs}", owner.kind()))
    };
    draft.only_if(["no pod from outside the input matches (its workload in --facts would settle it)"]);
}
