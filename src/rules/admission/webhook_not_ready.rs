mod charts;

use foldhash::HashSet;
use serde_json::json;

use crate::finding::{Remedy, Report, Severity};
use crate::kube::admission::{Webhook, WebhookCall};
use crate::kube::apply::{Plan, Wait};
use crate::manifest::Object;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    charts::check(cx, report);
    let mut reported = HashSet::default();
    for webhook in Webhook::all_in(cx.bundle).filter(|webhook| webhook.fails_closed().is_yes()) {
        let Some((backend, is_certain)) = webhook.backend(cx.pods()) else { continue };
        let (configuration, backend) = (webhook.configuration(), backend.object);
        for object in cx.bundle.applied_with(configuration) {
            let mut failing = cx.plans().iter().filter(|plan| {
                plan.is_after(object, configuration)
                    && matches!(plan.wait(backend, object), Wait::Never | Wait::WithFlag)
            });
            let Some(plan) = failing.next() else { continue };
            let request = cx.request_for(object);
            let by_namespace = match webhook.verdict(&request) {
                WebhookCall::Called => false,
                WebhookCall::DependsOnNamespace { by_default: true } => true,
                _ => continue,
            };
            if !reported.insert(object.key()) {
                continue;
            }
            let spans_files = [object, backend].iter().any(|other| !other.shares_file_with(configuration));
            let version = format!("{} installs it (--applied-by would settle it)", plan.tool);
            let conditions = [
                (1 + failing.count() < cx.plans().len(), version.as_str()),
                (plan.wait(backend, object) == Wait::WithFlag, "Helm runs without --wait"),
                (
                    plan.is_assumed && spans_files,
                    "these files are applied in one go, in this order (--applied-by would settle it)",
                ),
                (!is_certain.is_yes(), Webhook::BACKEND_CONDITION),
            ];
            let (severity, message) = outcome(cx, plan, &webhook, backend, object);
            let starts = if plan.holds_back(object, backend) {
                "its backend starts only in a later step"
            } else {
                "its backend starts in the same step, and isn't ready yet"
            };
            let help = if object.is_same(backend) {
                "apply it before the webhook configuration, or exempt it with an objectSelector".to_owned()
            } else {
                plan.how_to_wait_for(backend)
            };
            report
                .add(severity, message)
                .at(object, "this is applied after the webhook is registered")
                .also(webhook.field.get("name"), "this webhook intercepts it, and fails closed")
                .also(backend, starts)
                .only_if(by_namespace.then(WebhookCall::namespace_condition))
                .only_if(conditions.into_iter().filter_map(|(holds, condition)| holds.then_some(condition)))
                .help(help)
                .fix(plan.wave_after(backend).filter(|_| !object.is_same(backend)).map(|(key, wave)| {
                    let annotations = json!({"annotations": {key: wave.to_string()}});
                    Remedy::choice("put it in a later wave").merge(object.at("metadata"), annotations)
                }));
        }
    }
}

fn outcome(
    cx: &Context,
    plan: &Plan,
    webhook: &Webhook,
    backend: &Object,
    object: &Object,
) -> (Severity, String) {
    let name = webhook.name();
    let early = format!("{object} goes to the webhook {name} before that can answer");
    if object.is_same(backend) {
        (Severity::Error, format!("{object} will be refused: the webhook {name} intercepts its own backend"))
    } else if cx.has_installed(webhook, backend) {
        let cause = format!("as it follows the webhook {name} before that can answer");
        (Severity::Note, format!("on a fresh cluster {object} would be refused, {cause}"))
    } else if plan.retries.is_no() || plan.holds_back(object, backend) {
        (Severity::Error, format!("the first deploy fails: {early}"))
    } else {
        (Severity::Note, format!("the first deploy needs a retry: {early}"))
    }
}
