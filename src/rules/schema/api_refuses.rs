use crate::finding::Report;
use crate::kube::{kinds, validation};
use crate::manifest::{BundleKind, Field};
use crate::rules::Context;
use crate::schema::{Fault, Problem};

pub fn check(cx: &Context, report: &mut Report) {
    for surveyed in cx.surveyed() {
        let (object, Some(problems)) = (surveyed.object, &surveyed.problems) else { continue };
        // Kustomize fills in fields of its own accord, such as the namespace of a binding's subject.
        let is_unrendered = cx.bundle.kind == BundleKind::Unrendered;
        let refusals = validation::refusals(object, cx.cluster.version()).into_iter();
        for refusal in refusals.filter(|refusal| refusal.field.is_set() || !is_unrendered) {
            // The schema's own finding is then about the same mistake.
            if problems.iter().any(|problem| explains(problem, refusal.field))
                || awaits_an_overlay(cx, refusal.field)
            {
                continue;
            }
            let label =
                if refusal.field.is_set() { "the API server refuses this" } else { "it is missing here" };
            report
                .breaks(format!("{} will be refused: {}", refusal.subject.of(object), refusal.problem))
                .at(refusal.field, label)
                .also_each(refusal.other.map(|other| (other.place(), "it conflicts with this".to_owned())))
                .only_if(refusal.condition)
                .help(refusal.help);
        }
    }
}

/// A base leaves its namespace to an overlay, whose `namespace` also reaches the subjects that name
/// one of its ServiceAccounts.
fn awaits_an_overlay(cx: &Context, field: Field) -> bool {
    let binding = field.object();
    let may_be_a_base = cx.bundle.kind == BundleKind::Kustomize && cx.bundle.deployed_by.is_none();
    let has_no_namespace =
        |name| cx.bundle.named(kinds::SERVICE_ACCOUNT, name).any(|it| !it.at("metadata.namespace").is_set());
    may_be_a_base
        && !field.is_set()
        && binding.at("subjects").items().any(|subject| {
            subject.get("namespace").place().route().0 == field.place().route().0
                && subject.get("name").raw().is_some_and(has_no_namespace)
        })
}

fn explains(problem: &Problem, field: Field) -> bool {
    let (own, other) = (field.place().route().0, problem.field.place().route().0);
    match &problem.fault {
        // What is absent or incomplete may only be misspelt or misplaced.
        Fault::Unknown { .. } => {
            !field.is_set() || other.split_last().is_some_and(|(_, parent)| parent == own)
        }
        Fault::Missing { keys } => {
            own == other || keys.iter().any(|key| own == problem.field.get(key).place().route().0)
        }
        Fault::WrongType { .. } | Fault::Invalid { .. } => own.starts_with(&other),
    }
}
