use std::collections::HashSet;

use crate::finding::{Report, Severity};
use crate::kube::admission::{Request, Verdict, Webhook};
use crate::kube::workload::Workload;
use crate::kube::{Service, apply, kinds};
use crate::manifest::{Answer, Object};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let configurations =
        cx.bundle.of_kind(kinds::VALIDATING_WEBHOOKS).chain(cx.bundle.of_kind(kinds::MUTATING_WEBHOOKS));
    let mut reported = HashSet::new();
    for webhook in configurations.flat_map(Webhook::all_of).filter(|webhook| webhook.fails_closed().is_yes())
    {
        let Some((backend, is_certain)) = backend(cx, &webhook) else { continue };
        let configuration = webhook.configuration();
        let is_installed = cx.old_version(backend.object).is_some()
            || cx.cluster.already_has(configuration)
            || cx.cluster.already_has(backend.object);
        for object in apply::applied_after(configuration, cx.bundle) {
            let request = Request::for_object(object, cx.bundle, cx.cluster.namespace_of(object).labels());
            let mut conditions = match webhook.verdict(&request) {
                Verdict::Called => Vec::new(),
                Verdict::DependsOnNamespace { by_default: true } => vec![Verdict::NAMESPACE_CONDITION],
                _ => continue,
            };
            if cx.bundle.are_alternatives(object, configuration) || !reported.insert(object.key()) {
                continue;
            }
            let in_one_file = |other: &Object| other.shares_file_with(configuration);
            if cx.tool.is_none() && !(in_one_file(object) && in_one_file(backend.object)) {
                conditions
                    .push("these files are applied in one go, in this order (--applied-by would settle it)");
            }
            if !is_certain.is_yes() {
                conditions.push(
                    "the backend goes to the namespace that the webhook calls (--namespace would settle it)",
                );
            }
            let name = webhook.name();
            let (severity, message) = if object.is_same(backend.object) {
                (
                    Severity::Error,
                    format!("{object} will be refused: the webhook {name} intercepts its own backend"),
                )
            } else if is_installed {
                (
                    Severity::Note,
                    format!(
                        "on a fresh cluster {object} would be refused, as it follows the webhook {name} before that can answer"
                    ),
                )
            } else {
                (
                    Severity::Error,
                    format!(
                        "the first deploy fails: {object} goes to the webhook {name} before that can answer"
                    ),
                )
            };
            report
                .add(severity, message)
                .at(object, "this is applied after the webhook is registered")
                .also(webhook.field.get("name"), "this webhook intercepts it, and fails closed")
                .also(backend.object, "its backend starts in the same step, and isn't ready yet")
                .only_if(conditions)
                .help(help(backend.object));
        }
    }
}

/// The workload of this bundle that serves `webhook`, and whether it certainly does.
fn backend<'c, 'a>(cx: &'c Context<'a>, webhook: &Webhook) -> Option<(&'c Workload<'a>, Answer)> {
    let configuration = webhook.configuration();
    let candidates = webhook.services_in(cx.bundle).into_iter().flat_map(|(service, is_certain)| {
        let service = Service::of(service);
        cx.running_workloads()
            .filter(move |workload| service.selects(workload).is_yes())
            .map(move |workload| (workload, is_certain))
    });
    let usable =
        candidates.filter(|(workload, _)| !cx.bundle.are_alternatives(workload.object, configuration));
    usable.max_by_key(|(workload, is_certain)| (*is_certain, workload.object.shares_file_with(configuration)))
}

fn help(backend: &Object) -> String {
    let namespace = backend.identity().real_namespace().map(|name| format!(" -n {name}")).unwrap_or_default();
    let (kind, name) = (backend.kind().to_lowercase(), backend.name().unwrap_or_default());
    format!(
        "apply it before the webhook configuration (it then goes unchecked), or in a later step, after:\nkubectl rollout status{namespace} {kind}/{name}"
    )
}
