//! The mutating webhooks in view.

use super::{Known, Surroundings};
use crate::kube::admission::{Request, Verdict, Webhook};
use crate::kube::kinds;

impl<'a> Surroundings<'a> {
    /// Whether any mutating webhook in view may see `request`. Even one with a rival definition
    /// can excuse a finding.
    pub fn may_mutate(&self, request: &Request) -> bool {
        let layers = [self.bundle, &self.cluster.facts, &self.cluster.input];
        let configurations = layers.into_iter().flat_map(|layer| layer.of_kind(kinds::MUTATING_WEBHOOKS));
        configurations.flat_map(Webhook::all_of).any(|webhook| webhook.verdict(request) != Verdict::Skipped)
    }

    /// Those of the bundle, then of the facts, then of the rest of the input.
    pub fn mutating_webhooks(&self) -> &[Known<Webhook<'a>>] {
        self.mutating_webhooks.get_or_init(|| {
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
