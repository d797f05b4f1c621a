//! The webhooks and policies that may change an object before admission checks it.

use super::lookup::without_copies;
use super::{Known, Surroundings};
use crate::kube::admission::{Request, Webhook, WebhookCall};
use crate::kube::kinds;
use crate::kube::policy::changes_objects;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::Bundle;

impl<'a> Surroundings<'a> {
    /// The creation of one of `workload`'s pods.
    pub fn pod_request(&self, workload: &Workload) -> Request<'static> {
        Request::for_pod(workload, self.namespace_of(workload.object).labels())
    }

    /// Whether any mutating webhook of the facts or the input may be called for `request`.
    pub fn may_mutate(&self, request: &Request) -> bool {
        self.every_mutating_webhook().any(|webhook| {
            webhook.verdict(request) != WebhookCall::Skipped || may_get_rules_for(&webhook, request)
        })
    }

    /// Whether a webhook or a policy may change the workload's own containers. A known injector doesn't,
    /// as it only adds to a pod. Knative does, from its own settings.
    pub fn may_rewrite_pods(&self, workload: &Workload) -> bool {
        let request = self.pod_request(workload);
        let has_own_kind = |layer: &&Bundle| layer.of_kind(kinds::MUTATING_POLICY).next().is_some();
        let is_known = |webhook: Webhook| self.injectors().owner_of(&webhook).is_some();
        workload.kind == WorkloadKind::KnativeService
            || self.has_other_mutating_policy()
            || (!self.is_after_mutation && self.cluster.facts_and_input().iter().any(has_own_kind))
            || !self
                .every_mutating_webhook()
                .filter(|webhook| webhook.verdict(&request) != WebhookCall::Skipped)
                .all(is_known)
    }

    /// Whether the facts or the input have a mutating policy of another engine, such as
    /// Kyverno. We don't run those.
    pub fn has_other_mutating_policy(&self) -> bool {
        let find =
            || self.cluster.facts_and_input().into_iter().flat_map(Bundle::objects).any(changes_objects);
        *self.cluster.caches.has_mutating_policy.get_or_init(find)
    }

    /// Includes webhooks with conflicting definitions, since any of them is enough to withhold a finding.
    fn every_mutating_webhook(&self) -> impl Iterator<Item = Webhook<'a>> {
        let configurations = self.cluster.caches.webhook_configurations.get_or_init(|| {
            let layers = self.cluster.facts_and_input().into_iter();
            without_copies(layers.flat_map(|layer| layer.of_kind(kinds::MUTATING_WEBHOOKS)))
                .cloned()
                .collect()
        });
        configurations.iter().flat_map(Webhook::all_of)
    }

    /// The bundle's webhooks, then those of the facts, then those of the rest of the input.
    pub fn mutating_webhooks(&self) -> &[Known<Webhook<'a>>] {
        self.caches.mutating_webhooks.get_or_init(|| {
            let layers = [self.bundle, &self.cluster.facts, &self.cluster.input];
            let mut webhooks = Vec::new();
            for (depth, layer) in layers.iter().enumerate() {
                for object in layer.of_kind(kinds::MUTATING_WEBHOOKS) {
                    let is_hidden =
                        layers[..depth].iter().any(|nearer| nearer.definitions_of(object).next().is_some());
                    if is_hidden
                        || !layer.definition_of(object).one().is_some_and(|first| first.is_same(object))
                    {
                        continue;
                    }
                    webhooks.extend(Webhook::all_of(object).map(|webhook| match depth {
                        2 => Known::from_elsewhere(webhook, object, "the webhook"),
                        _ => Known::certain(webhook),
                    }));
                }
            }
            webhooks
        })
    }
}

/// Whether `webhook` may get rules for `request` at run time. Operators built on Knative ship
/// a webhook without rules and fill them in at startup, so we can only match its name against
/// the API group's domain.
fn may_get_rules_for(webhook: &Webhook, request: &Request) -> bool {
    let domain =
        request.group.rmatch_indices('.').nth(1).map_or(request.group, |(dot, _)| &request.group[dot + 1..]);
    domain.contains('.') && webhook.name().ends_with(domain) && !webhook.field.get("rules").is_set()
}
