use crate::finding::Report;
use crate::kube::features::{Dropped, Feature};
use crate::kube::kinds;
use crate::kube::validation::{self, Refusal};
use crate::manifest::Field;
use crate::rules::{Context, refusal};
use crate::schema::{Fault, Problem};

pub fn check(cx: &Context, report: &mut Report) {
    for surveyed in cx.surveyed() {
        let (object, Some(problems)) = (surveyed.object, &surveyed.problems) else { continue };
        for refusal in validation::refusals(object, cx.cluster.version()) {
            // The schema's own finding is then about the same mistake.
            if problems.iter().any(|problem| explains(problem, refusal.field))
                || refusal.has_own_rule
                || awaits_an_overlay(cx, refusal.field)
            {
                continue;
            }
            if let Some(dropped) = refusal::cause_of(cx, &refusal, &surveyed.dropped) {
                after_a_drop(cx, &refusal, dropped, report);
                continue;
            }
            let label =
                if refusal.field.is_set() { "the API server refuses this" } else { "it is missing here" };
            report
                .breaks(format!("{} will be refused: {}", refusal.subject.of(object), refusal.problem))
                .at(refusal.field, label)
                .also_each(refusal.other.map(|other| (other.place(), "it conflicts with this".to_owned())))
                .only_if(refusal::conditions_of(cx, &refusal))
                .help(refusal.help);
        }
    }
}

/// The object is invalid because the server has dropped one of its fields.
fn after_a_drop(cx: &Context, refusal: &Refusal, dropped: &Dropped, report: &mut Report) {
    let (version, key) = (cx.cluster.likely_version().nearest_known(), dropped.key);
    let subject = refusal.subject.of(refusal.field.object());
    let invalid = refusal::invalid_part(cx, dropped);
    let upgrade = dropped.gate.and_then(Feature::since).map(|since| format!("run Kubernetes {since}, or "));
    let remedy = if key == "sleep" {
        let seconds = dropped.field().get("seconds").int().filter(|_| invalid.is_none()).unwrap_or(5);
        format!("use the image's own sleep program:\nexec: {{command: [sleep, \"{seconds}\"]}}")
    } else {
        refusal.help.clone()
    };
    report
        .breaks(format!(
            "{subject} will be refused: Kubernetes {version} drops `{key}`, and then {}",
            refusal.problem
        ))
        .at(refusal.field, "the API server refuses what is left")
        .also(dropped.field(), format!("Kubernetes {version} drops this field"))
        .also_each(invalid.map(|it| (it.place(), "with the feature gate on, it refuses this".to_owned())))
        .only_if(
            dropped.gate.filter(|_| invalid.is_none()).and_then(|gate| gate.condition_for_lacking(version)),
        )
        .only_if(refusal::conditions_of(cx, refusal))
        .help(upgrade.filter(|_| invalid.is_none()).unwrap_or_default() + &remedy);
}

/// A base leaves its namespace to an overlay, whose `namespace` also reaches the subjects that name
/// one of its ServiceAccounts.
fn awaits_an_overlay(cx: &Context, field: Field) -> bool {
    let binding = field.object();
    let has_no_namespace =
        |name| cx.bundle.named(kinds::SERVICE_ACCOUNT, name).any(|it| !it.at("metadata.namespace").is_set());
    cx.may_be_a_base()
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
