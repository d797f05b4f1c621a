mod subject;

use foldhash::HashSet;
use rayon::prelude::*;

use self::subject::Subject;
use crate::finding::{Report, Severity};
use crate::kube::policy::{Action, Binding, Violation};
use crate::manifest::Object;
use crate::rules::{Context, POLICY_PREFIX};

pub fn check(cx: &Context, report: &mut Report) {
    let mut bindings = cx.cluster.policy_bindings();
    bindings.sort_by_key(|binding| std::cmp::Reverse(binding.action()));
    if bindings.is_empty() {
        return;
    }
    let of_object = |object| {
        let (mut report, mut violated) = (Report::default(), HashSet::default());
        // A policy that names both a workload and its pods says one thing twice.
        for subject in Subject::all_of(cx, object) {
            for binding in &bindings {
                if !violated.contains(binding.policy.name()) && review(cx, binding, &subject, &mut report) {
                    violated.insert(binding.policy.name());
                }
            }
        }
        report
    };
    let reports: Vec<_> = cx.bundle.objects().par_iter().map(of_object).collect();
    reports.into_iter().for_each(|own| report.absorb(own));
}

/// Whether the subject violates the policy.
fn review<'a>(cx: &Context<'a>, binding: &Binding, subject: &Subject<'a>, report: &mut Report) -> bool {
    let (policy, object, applies) = (binding.policy, subject.object, binding.covers(&subject.request));
    if applies.is_no() {
        if !cx.has_history() && subject.as_update().is_some_and(|update| !binding.covers(&update).is_no()) {
            report.lacks_previous();
        }
        return false;
    }
    let give_up = |report: &mut Report, why: &str| {
        report.not_evaluated(object, format!("{POLICY_PREFIX}{} on {object}: {why}", policy.name()));
        false
    };
    let parameters = match binding.parameters_for(object) {
        _ if policy.mistakes().next().is_some() => return give_up(report, "the policy doesn't compile"),
        _ if object.is_fragment() => return give_up(report, "the object is a fragment"),
        _ if policy.spells("oldObject") && subject.is_an_unsure_update() => {
            return give_up(report, "the old version is a fragment, or its chart asks the cluster");
        }
        None => return give_up(report, "its parameters are not in view"),
        Some(parameters) => parameters,
    };
    let before = report.drafts.len();
    for parameter in parameters {
        let judgement = policy.judge(
            &subject.request,
            subject.admitted(cx),
            subject.namespace,
            parameter,
            cx.cluster.version(),
        );
        if !applies.is_yes() && !judgement.violations.is_empty() {
            return give_up(
                report,
                "whether it applies hangs on its namespace or labels (--facts or --namespace may tell)",
            );
        }
        if let Some(why) = &judgement.unknown {
            give_up(report, why);
        }
        judgement.violations.iter().for_each(|it| describe(cx, binding, subject, (it, parameter), report));
    }
    report.drafts.len() > before
}

fn describe<'a>(
    cx: &Context<'a>,
    binding: &Binding,
    subject: &Subject<'a>,
    (violation, parameter): (&Violation, Option<&Object>),
    report: &mut Report,
) {
    let (severity, fate) = match binding.action() {
        Some(Action::Deny) if binding.object.is_none() => (Severity::Error, "breaks the policy"),
        Some(Action::Deny) => (Severity::Error, "will be refused"),
        Some(Action::Warn) => (Severity::Warning, "will be admitted with a warning"),
        Some(Action::Audit) => (Severity::Note, "will be noted in the audit log"),
        None => return,
    };
    let (cause, verdict, help) = match violation.is_error {
        true => (
            "the expression can't run: ",
            "this fails to run on it",
            "guard the expression with has() or `.?`, or set the field",
        ),
        false => ("", "this is false for it", "change the field, or have the policy exempt the object"),
    };
    let field = subject.admitted(cx).field_at(&violation.path);
    let label =
        if field.is_set() { "the policy reads this" } else { "the policy reads a field that isn't set here" };
    let draft = report
        .add(severity, format!("{} {fate}: {cause}{}", subject.in_words, violation.message))
        .at(field, label)
        .also(&violation.code.place, verdict)
        .also_each(parameter.map(|object| (object.into(), "with these parameters".to_owned())))
        .also_each(
            binding.actions().map(|actions| (actions.place(), "this puts the policy in force".to_owned())),
        )
        .only_if(subject.doubt(cx, binding.policy, violation))
        .only_if(subject.precedes(cx, binding).then_some(
            "the policy is already in force: the first apply sends it after this object (--base or --facts would settle it)",
        ))
        .help(help);
    draft.rule = Some(format!("{POLICY_PREFIX}{}", binding.policy.name()));
}
