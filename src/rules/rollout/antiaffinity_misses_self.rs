use super::own_selector::{instead_of, may_mean_another, spelt, unmet};
use crate::finding::Report;
use crate::kube::scheduling::Term;
use crate::kube::workload::Workload;
use crate::kube::{Lookup, Requirement, Selector};
use crate::manifest::{Field, Place};
use crate::rules::Context;

/// Labels, less any prefix, that name an application.
const NAMES: [&str; 3] = ["app", "name", "k8s-app"];
/// Labels that tell its releases apart, and so go stale. Any other may name a different application.
const RELEASES: [&str; 6] = ["version", "chart", "release", "instance", "managed-by", "heritage"];

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let Some(replicas) = workload.replicas().filter(|replicas| replicas.most > 1) else { continue };
        let may_repel_siblings = |term: Term| {
            let namespace = || cx.cluster.namespace_of(workload.object).labels();
            Selector::of(term.selector_field()).is_some_and(|selector| unmet(&selector, workload).is_empty())
                && !term.covers_namespace(workload.object.namespace(), namespace).is_no()
        };
        if workload.anti_affinity_terms().any(|(term, _)| may_repel_siblings(term)) {
            continue;
        }
        for (term, is_required) in workload.anti_affinity_terms() {
            let Some((field, label, other_end)) = miss(cx, workload, term) else { continue };
            let remedy = match term.namespaces_without(workload.object.namespace()) {
                Some(_) => "remove `namespaces`, so that the term looks in the pod's own".to_owned(),
                None => format!("select the workload's own pods:\n{}", spelt(workload)),
            };
            let (noun, (count, runs)) = (term.domain_noun(), replicas.explained());
            let caution = is_required.then(|| {
                format!("once this term matches, each replica needs its own {noun}, and a rollout a spare one or maxUnavailable: 1; ")
            });
            report
                .breaks(format!(
                    "replicas of {} may share a {noun}: its anti-affinity does not select them",
                    workload.object
                ))
                .at(field, label)
                .also_each(other_end)
                .also(count, runs)
                .only_if(["the term is meant to keep these pods apart"])
                .help(caution.unwrap_or_default() + &remedy);
        }
    }
}

/// The line at fault, what it does, and what it disagrees with.
type Miss<'a> = (Field<'a>, String, Option<(Place, String)>);

fn miss<'a>(cx: &Context, workload: &Workload, term: Term<'a>) -> Option<Miss<'a>> {
    if term.lacks_selector() {
        return Some((term.key_field(), "with no labelSelector, this selects no pod".to_owned(), None));
    }
    let (object, selector) = (workload.object, Selector::of(term.selector_field())?);
    let elsewhere = term.namespaces_without(object.namespace());
    let miss = match (unmet(&selector, workload).as_slice(), elsewhere) {
        ([], Some(list)) if selector.0.iter().any(|it| names(it, workload)) => {
            let own = (object.at("metadata.namespace").place(), "the pods are in this one".to_owned());
            (list, "the term looks only in these namespaces".to_owned(), Some(own))
        }
        ([one], None) if is_meant_for_own_pods(one, &selector, workload) => (
            term.selector_field(),
            format!("this selects only pods with {one}"),
            Some(instead_of(one, workload)),
        ),
        _ => return None,
    };
    let repels_others = may_mean_another(cx, &selector, workload, None);
    (!repels_others).then_some(miss)
}

/// Whether the `unmet` requirement was meant for these pods: it has the workload's name under the wrong key,
/// or a stale release label beside the name.
fn is_meant_for_own_pods(unmet: &Requirement, selector: &Selector, workload: &Workload) -> bool {
    let is_stale = unmet.allowed_values().is_some() && RELEASES.contains(&unprefixed(&unmet.key));
    names(unmet, workload) || (is_stale && selector.0.iter().any(|it| names(it, workload)))
}

/// Whether `requirement` asks for the workload's name, or for that which its labels give it.
fn names(requirement: &Requirement, workload: &Workload) -> bool {
    let labels = workload.pod_labels();
    let is_own = |value: &String| {
        workload.object.name() == Some(value)
            || labels
                .keys()
                .any(|key| NAMES.contains(&unprefixed(key)) && labels.get(key) == Lookup::Set(value))
    };
    requirement.allowed_values().is_some_and(|values| values.iter().any(is_own))
}

fn unprefixed(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}
