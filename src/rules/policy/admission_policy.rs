mod doubts;
mod unrun;

use foldhash::HashSet;
use rayon::prelude::*;

use crate::cluster::PolicyLookup;
use crate::finding::{Report, Severity};
use crate::kube::admission::Request;
use crate::kube::policy::{Action, Binding, Judgement, PolicySource, Submission, Violation};
use crate::manifest::Object;
use crate::rules::changes::updates::Update;
use crate::rules::{Context, POLICY_PREFIX, submissions};

pub fn check(cx: &Context, report: &mut Report) {
    unrun::count(cx, report);
    let mut bindings = cx.cluster.policy_bindings(cx.cluster_bundles, false);
    bindings.sort_by_key(|binding| std::cmp::Reverse(binding.action()));
    if bindings.is_empty() && cx.mutated.is_none() {
        return;
    }
    report.mutators.extend(cx.mutated.iter().flat_map(|mutated| mutated.mutators()).map(str::to_owned));
    let reports: Vec<_> =
        cx.bundle.objects().par_iter().map(|object| of_object(cx, &bindings, object)).collect();
    reports.into_iter().for_each(|own| report.absorb(own));
}

fn of_object<'a>(cx: &'a Context, bindings: &'a [Binding<'a>], object: &'a Object) -> Report {
    let mut report = Report::default();
    let give_up = |report: &mut Report, policy: &str, why: &str| {
        report.not_evaluated(object, format!("{POLICY_PREFIX}{policy} on {object}: {why}"))
    };
    if let Some(effect) = cx.mutated.and_then(|mutated| mutated.effect_on(object)) {
        effect.report_refusals(&mut report);
        effect.unknown.iter().for_each(|(policy, why)| give_up(&mut report, policy, why));
    }
    let own = submissions::own(cx, object);
    let of_pods = submissions::of_pods(cx, cx.mutated.map_or(object, |mutated| mutated.running(object)));
    let mut seen = HashSet::default();
    for binding in bindings {
        let mut found = Vec::new();
        for submission in [&own].into_iter().chain(&of_pods) {
            let judgement = judge(cx, binding, submission, &mut report);
            judgement.unknown.iter().for_each(|why| give_up(&mut report, binding.policy.name(), why));
            found.extend(judgement.violations.into_iter().map(|violation| (submission, violation)));
        }
        for (submission, violation) in
            found.iter().filter(|it| !found.iter().any(|other| outranks(other, it)))
        {
            let (cause, field) = (violation.cause.identity(), violation.field.place().identity());
            if seen.insert((cause, field, violation.message.clone(), violation.parameters.map(Object::key))) {
                describe(cx, binding, submission, violation, &mut report);
            }
        }
    }
    report
}

/// Whether the first violation makes the second redundant. A policy that judges both a workload and its pods
/// reports one thing twice. The stronger action is kept, and between equals the workload's.
fn outranks((one, its): &(&Submission, Violation), (other, others): &(&Submission, Violation)) -> bool {
    let rank = |submission: &Submission, violation: &Violation| {
        (violation.action, !submission.is_for_a_workloads_pod())
    };
    let is_the_same = its.cause.identity() == others.cause.identity()
        || its.field.place().identity() == others.field.place().identity();
    one.is_for_a_workloads_pod() != other.is_for_a_workloads_pod()
        && is_the_same
        && rank(one, its) > rank(other, others)
}

fn judge<'a>(
    cx: &'a Context,
    binding: &Binding<'a>,
    submission: &Submission<'a>,
    report: &mut Report,
) -> Judgement<'a> {
    let (object, request) = (submission.object, &submission.request);
    let applies = binding.covers(submission, request);
    if applies.is_no() {
        // A pod is always new.
        let may_be_an_update =
            !cx.has_history() && submission.workload.is_none() && binding.policy.names_updates_alone();
        let as_update = || Request { old_labels: Some(request.labels.clone()), ..request.clone() };
        if may_be_an_update && !binding.covers(submission, &as_update()).is_no() {
            report.lacks_previous();
        }
        return Judgement::default();
    }
    let is_unsure = |old| Object::is_fragment(old) || Update { old, new: object }.varies_with_the_cluster();
    if object.is_fragment() {
        Judgement::unknown("the object is a fragment")
    } else if submission.old.is_some_and(|old| binding.policy.spells("oldObject") && is_unsure(old)) {
        Judgement::unknown("the old version is a fragment, or its chart asks the cluster")
    } else {
        let own_namespace =
            binding.policy.namespace().map(|own| own.or(object.namespace()).unwrap_or_default());
        binding.judge(
            submission,
            applies,
            &PolicyLookup {
                cluster: &cx.cluster,
                subject: object,
                own_namespace,
                has_given_a_secret: false.into(),
            },
        )
    }
}

fn describe(
    cx: &Context,
    binding: &Binding,
    submission: &Submission,
    violation: &Violation,
    report: &mut Report,
) {
    let is_only_named = binding.standing == PolicySource::Named && binding.object.is_none();
    let (severity, fate) = match violation.action {
        Action::Deny => (Severity::Error, "will be refused"),
        Action::Warn => (Severity::Warning, "will be admitted with a warning"),
        Action::Audit if binding.policy.kind.is_kyverno() => {
            (Severity::Note, "will fail in Kyverno's reports")
        }
        Action::Audit => (Severity::Note, "will be noted in the audit log"),
    };
    let fate = if is_only_named { "breaks the policy" } else { fate };
    let (cause, verdict, help) = match violation.is_error {
        true => (
            "the expression can't run: ",
            "this fails to run on it",
            "guard the expression with has() or `.?`, or set the field",
        ),
        false => ("", "this is false for it", "change the field, or have the policy exempt the object"),
    };
    let label = match violation.field.is_set() {
        true => "the policy reads this",
        false => "the policy reads a field that isn't set here",
    };
    let draft = report
        .add(severity, format!("{} {fate}: {cause}{}", submissions::in_words(submission), violation.message))
        .at(violation.field, label)
        .also(violation.cause, verdict)
        .also_each(violation.parameters.map(|object| (object.into(), "with these parameters".to_owned())))
        .also_each(
            binding.actions().map(|actions| (actions.place(), "this puts the policy in force".to_owned())),
        )
        .only_if(doubts::of_the_object(cx, binding.policy, submission, violation))
        .only_if(doubts::of_the_policy(cx, binding, submission))
        .help(help);
    draft.rule = Some(format!("{POLICY_PREFIX}{}", binding.policy.name()));
    draft.whole = Some(violation.whole.place());
}
