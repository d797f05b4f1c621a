use crate::finding::Report;
use crate::kube::admission::{Webhook, WebhookCall};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for webhook in Webhook::all_in(cx.bundle).filter(|webhook| webhook.fails_closed().is_yes()) {
        let Some((backend, is_certain)) = webhook.backend(cx.pods()) else { continue };
        let is_intercepted =
            |workload| webhook.verdict(&cx.cluster.pod_request(workload)) == WebhookCall::Called;
        // One backend that can start lets the others in.
        if !backend.kind.is_long_lived() || !webhook.possible_backends(cx.pods()).all(is_intercepted) {
            continue;
        }
        let service = webhook.field.at("clientConfig.service");
        let namespace = service.get("namespace").raw().unwrap_or("NAMESPACE");
        report
            .breaks(format!(
                "{} can't come back once its pods are gone: new ones need the approval of its own webhook {}",
                backend.object,
                webhook.name()
            ))
            .at(webhook.field.get("rules"), "this intercepts the creation of pods, and fails closed")
            .also(service, "it is answered through this Service")
            .also(backend.labels_field(), "by these pods, which no selector of the webhook leaves out")
            .only_if(&cx.cluster.namespace_of(backend.object).definitions.doubts)
            .only_if((!is_certain.is_yes()).then_some(Webhook::BACKEND_CONDITION))
            .help(format!(
                "leave out the backend's namespace; more replicas only make this rarer:\nnamespaceSelector:\n  \
                 matchExpressions: [{{key: kubernetes.io/metadata.name, operator: NotIn, values: [{namespace}]}}]"
            ));
    }
}
