use foldhash::HashSet;

use crate::finding::{Report, Severity};
use crate::kube::admission::{Webhook, WebhookCall};
use crate::kube::apply::{Plan, Wait};
use crate::kube::kinds;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::Field;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let mut reported = HashSet::default();
    let webhooks = cx.bundle.of_kind(kinds::MUTATING_WEBHOOKS).flat_map(Webhook::all_of);
    for webhook in webhooks.filter(|webhook| webhook.fails_closed().is_no()) {
        let Some((backend, _)) = webhook.backend(cx.pods()).filter(|(_, is_certain)| is_certain.is_yes())
        else {
            continue;
        };
        let (configuration, backend) = (webhook.configuration(), backend.object);
        // A CronJob makes its pods later, and anew for each run.
        for workload in
            cx.running_with(configuration).filter(|workload| workload.kind != WorkloadKind::CronJob)
        {
            let object = workload.object;
            let Some(opt_in) = opt_in(cx, &webhook, workload).filter(|_| !object.is_same(backend)) else {
                continue;
            };
            let is_early = |plan: &&Plan| matches!(plan.wait(backend, object), Wait::Never | Wait::WithFlag);
            let Some(plan) = cx.plans().iter().find(is_early) else { continue };
            if !reported.insert(object.key()) {
                continue;
            }
            let severity =
                if cx.has_installed(&webhook, backend) { Severity::Note } else { Severity::Warning };
            let spans_files = [object, backend].iter().any(|other| !other.shares_file_with(configuration));
            let conditions = [
                (true, "it is a first install (the webhook in --facts, or --base, would settle it)"),
                (plan.wait(backend, object) == Wait::WithFlag, "Helm runs without --wait"),
                (
                    plan.is_assumed && spans_files,
                    "these files are applied in one go (--applied-by would settle it)",
                ),
            ];
            let (pods, name) = (workload.pods_in_words(), webhook.name());
            let policy = webhook.field.get("failurePolicy").or(webhook.field.get("name"));
            report
                .add(
                    severity,
                    format!("{pods} will start uninjected, and stay so: the webhook {name} can't answer yet"),
                )
                .at(object, "its pods are created at once")
                .also(opt_in, "this asks for injection")
                .also(policy, "a pod is let through unchanged when the webhook doesn't answer")
                .also(backend, "nothing waits for this backend to be ready")
                .only_if(conditions.into_iter().filter_map(|(holds, condition)| holds.then_some(condition)))
                .help(plan.how_to_wait_for(backend));
        }
    }
}

/// The field that opts the pod in to this webhook. A webhook that sees every pod may well change none.
fn opt_in<'a>(cx: &Context<'a>, webhook: &Webhook<'a>, workload: &Workload<'a>) -> Option<Field<'a>> {
    let verdict = webhook.verdict(&cx.cluster.pod_request(workload));
    if !matches!(verdict, WebhookCall::Called | WebhookCall::DependsOnNamespace { by_default: true }) {
        return None;
    }
    match cx.cluster.injectors().owner_of(webhook) {
        Some(injector) if injector.has_no_opt_in() => Some(webhook.field.get("rules")),
        Some(injector) => injector.opt_in(&cx.cluster.subject(workload)),
        None => webhook.opt_in_selector(),
    }
}
