use crate::finding::{Draft, Report};
use crate::kube::routing::validations;
use crate::manifest::Object;
use crate::rules::Context;
use crate::rules::changes::updates::Update;
use crate::rules::schema::survey::as_published;
use crate::schema::{Failure, Fault, Problem};

const IS_NEW: &str = "the object is new to the cluster (--base or --previous would settle it)";
const IS_UNMUTATED: &str = "the mutating webhook that matches it leaves this as it is";

pub fn check(cx: &Context, report: &mut Report) {
    for surveyed in cx.surveyed().iter().filter(|surveyed| !surveyed.object.is_fragment()) {
        if surveyed.problems.as_ref().is_some_and(|problems| problems.iter().all(is_merely_pruned)) {
            validate(cx, surveyed.object, report);
        }
    }
}

/// Any other problem keeps the server from running the rules, or is the likelier cause of a failure.
fn is_merely_pruned(problem: &Problem) -> bool {
    matches!(problem.fault, Fault::Unknown { hint: None, .. })
}

fn validate<'a>(cx: &Context<'a>, object: &'a Object, report: &mut Report) {
    let Some(definition) = cx.cluster.definition_of(object) else {
        return by_published_rules(object, report);
    };
    let update = Update::of(cx, object);
    // Only the cluster can convert between versions.
    let is_comparable = |update: &Update| {
        !update.old.is_fragment()
            && update.old.identity().version() == object.identity().version()
            && !update.varies_with_the_cluster()
    };
    let old = update.filter(is_comparable).map(|update| update.old);
    let is_old_unknown = !cx.has_history() || (update.is_some() && old.is_none());
    let validated = definition.value.validate(object, old, cx.cluster.likely_version());
    if validated.wants_old && !cx.has_history() {
        report.lacks_previous();
    }
    for (rule, why) in &validated.unevaluated {
        let (crd, route) = (rule.object(), rule.place().route());
        report.not_evaluated(object, format!("{route} of {crd} was not evaluated for {object}: {why}"));
    }
    for failure in &validated.failures {
        let request = cx.request_for(object);
        describe(object, failure, report)
            .only_if(&definition.doubts)
            .only_if((failure.is_transition && is_old_unknown).then_some(IS_NEW))
            .only_if(cx.cluster.may_mutate(&request).then_some(IS_UNMUTATED));
    }
}

/// Without its CRD, only the rules that every release has.
fn by_published_rules(object: &Object, report: &mut Report) {
    for breach in validations::breaches(object) {
        report
            .breaks(format!("{object} will be refused: {}", breach.problem))
            .at(breach.field, "the Gateway API's CRD refuses this")
            .also_each(breach.other.map(|other| (other.place(), "together with this".to_owned())))
            .only_if([as_published(object.kind())])
            .help(breach.help);
    }
}

fn describe<'r>(object: &Object, failure: &Failure, report: &'r mut Report) -> &'r mut Draft {
    let Failure { field, rule, message, old, .. } = failure;
    let subject = if old.is_some() { format!("the update of {object}") } else { object.to_string() };
    let (cause, help) = match (failure.misses_a_key, old) {
        (true, _) => ("a rule of its CRD ends in ", "set the field that the rule reads"),
        (_, Some(_)) => ("", "keep the old value, or make a new object under another name"),
        (_, None) => {
            ("", "change it so that the rule holds; `self` is the value that the rule is declared on")
        }
    };
    let label = if field.is_set() { "this fails the rule" } else { "what is left out here fails the rule" };
    report
        .breaks(format!("{subject} will be refused: {cause}{message}"))
        .at(*field, label)
        .also(*rule, "the CRD demands it here")
        .also_each(old.map(|old| (old.place(), "this is the old value".to_owned())))
        .help(help)
}
