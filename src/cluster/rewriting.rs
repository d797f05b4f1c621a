//! What may change a pod between its template and the checks of admission.

use super::{Cluster, Surroundings};
use crate::kube::admission::{Request, Verdict, Webhook};
use crate::kube::kinds;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::Object;

fn is_mutating_policy(object: &Object) -> bool {
    match (object.group(), object.kind()) {
        ("kyverno.io", _) => object.at("spec.rules").items().any(|rule| rule.get("mutate").is_set()),
        ("mutations.gatekeeper.sh", kind) => matches!(kind, "Assign" | "ModifySet"),
        (_, kind) => matches!(kind, "MutatingAdmissionPolicy" | "MutatingPolicy"),
    }
}

impl Surroundings<'_> {
    /// Whether anything in view may set fields of the workload's own containers. A known injector
    /// only adds to a pod, and Knative completes its pods from settings of its own.
    pub fn may_rewrite_pods(&self, workload: &Workload) -> bool {
        let Cluster { facts, input, has_mutating_policy, .. } = self.cluster;
        let request = Request::for_pod(workload, self.namespace_of(workload.object).labels());
        let configurations =
            [facts, input].into_iter().flat_map(|layer| layer.of_kind(kinds::MUTATING_WEBHOOKS));
        let may_rewrite = |webhook: Webhook| {
            webhook.verdict(&request) != Verdict::Skipped
                && !self.injectors().iter().any(|injector| injector.owns_webhook(webhook.name()))
        };
        workload.kind == WorkloadKind::KnativeService
            || *has_mutating_policy
                .get_or_init(|| facts.objects().iter().chain(input.objects()).any(is_mutating_policy))
            || configurations.flat_map(Webhook::all_of).any(may_rewrite)
    }
}
