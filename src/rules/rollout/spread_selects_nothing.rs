use super::own_selector::{instead_of, may_mean_another, spelt, unmet};
use crate::finding::Report;
use crate::kube::Selector;
use crate::kube::scheduling::Term;
use crate::kube::workload::Workload;
use crate::manifest::Place;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(replicas) = workload.replicas().filter(|replicas| replicas.most > 1) else { continue };
        for spread in workload.spread_constraints() {
            let term = spread.term;
            let (field, label, labels) = if term.lacks_selector() {
                (term.key_field(), "with no labelSelector, this counts no pod".to_owned(), None)
            } else if spread.is_required && spread.is_blank(cx.cluster.version()) {
                (term.selector_field(), "an empty selector counts no pod in this version".to_owned(), None)
            } else if let Some((label, labels)) = mismatch(cx, workload, term) {
                (term.selector_field(), label, Some(labels))
            } else {
                continue;
            };
            let (noun, (count, runs)) = (term.domain_noun(), replicas.explained());
            let caution = if spread.is_required {
                "; with DoNotSchedule, a pod that would break maxSkew then stays Pending"
            } else {
                ""
            };
            report
                .breaks(format!(
                    "all {} replicas of {} may land in one {noun}: its spread constraint counts none of them",
                    replicas.most, workload.object
                ))
                .at(field, label)
                .also_each(labels)
                .also(count, runs)
                .only_if(["the constraint is meant to spread these pods"])
                .help(format!("select the workload's own pods{caution}:\n{}", spelt(workload)));
        }
    }
}

/// Both ends of a selector that matches no pod of the namespace.
fn mismatch(cx: &Context, workload: &Workload, term: Term) -> Option<(String, (Place, String))> {
    let selector = Selector::of(term.selector_field())?;
    let requirement = *unmet(&selector, workload).first()?;
    let counts_others = may_mean_another(cx, &selector, workload, workload.object.namespace());
    (!counts_others)
        .then(|| (format!("this counts only pods with {requirement}"), instead_of(requirement, workload)))
}
