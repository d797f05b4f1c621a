//! A known pod injector: how a pod opts in, and what it needs to find in it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::switches::{Switches, is_any_on, switch_for};
use super::token::VolumeCheck;
use super::{MetadataMap, MetadataOwner, Sidecar};
use crate::kube::workload::Pod;
use crate::text::{OneOrMany, wildcard_match};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Injector {
    pub name: String,
    /// Names of its webhooks, which may hold `*`.
    #[serde(default)]
    webhook: OneOrMany,
    #[serde(default)]
    pod_labels: Switches,
    #[serde(default)]
    pod_annotations: Switches,
    #[serde(default)]
    namespace_labels: Switches,
    #[serde(default)]
    namespace_annotations: Switches,
    #[serde(default)]
    service_account_annotations: Switches,
    /// It lowercases and trims an opt-in's value before it compares it.
    #[serde(default)]
    pub(super) ignores_case: bool,
    /// Values that opt neither in nor out, unless the opt-in lists them.
    #[serde(default)]
    pub(super) neutral_values: OneOrMany,
    /// Each opt-in key adds something of its own, so a pod overrides its namespace key by key.
    #[serde(default)]
    pub(super) independent_keys: bool,
    /// Opt-in keys that stop all injection when they have any value but these.
    #[serde(default)]
    pub(super) off_unless: Switches,
    /// When a pod's own opt-in works in a namespace that has none of the injector's keys.
    pub unmarked_namespace_works_if: Option<String>,
    /// What it must find in the pod. With none, it is known to be safe.
    needs: Vec<Need>,
    /// A pod annotation without which it leaves the pod alone.
    pub(super) only_with_annotation: Option<String>,
    /// A pod annotation without which it injects, but needs nothing.
    needs_only_with: Option<String>,
    /// The setting or version on which its needs hang.
    pub condition: Option<String>,
    /// What happens without the token, if the pod isn't simply refused.
    pub effect: Option<String>,
    /// A mount at this path, which may hold `*`, serves as the token.
    pub(super) token_mount_path: Option<String>,
    /// A pod annotation that names another volume to take the token from.
    pub(super) token_volume_annotation: Option<String>,
    /// What that volume must be. Otherwise the pod is refused, whatever it mounts.
    pub(super) token_volume_must_be: Option<VolumeCheck>,
    /// Pod annotations with which the token may come from somewhere else.
    #[serde(default)]
    pub(super) token_may_come_with: Switches,
    /// Where it mounts a token of its own, which another injector may take.
    pub(super) mounts_token_at: Option<String>,
    /// Labels or annotations of the pod that win over any opt-in.
    #[serde(default)]
    pub(super) pod_opt_outs: Switches,
    /// Labels of the namespace that win over any opt-in.
    #[serde(default)]
    pub(super) namespace_opt_outs: Switches,
    #[serde(default)]
    pub(super) skips_host_network: bool,
    /// Names of namespaces where it never injects.
    #[serde(default)]
    pub(super) skips_namespaces: OneOrMany,
    /// Kinds of workload whose pods it leaves alone.
    #[serde(default)]
    pub(super) skips_kinds: OneOrMany,
    /// It leaves a pod alone that has a container or an init container of one of these names.
    #[serde(default)]
    pub(super) skips_pods_with: OneOrMany,
    /// The setting without which it injects pods that don't opt in.
    pub opt_in_needed_if: Option<String>,
    /// Opt-in labels that some installations also take as annotations.
    #[serde(default)]
    pub(super) sometimes_read: OneOrMany,
    /// Opt-in keys that mean something else in other places.
    #[serde(default)]
    pub(super) other_uses: OneOrMany,
    /// It adds an init container that uses the network, unless the pod has one of these annotations.
    init_calls_out_unless: Option<Switches>,
    /// The long-running container that it adds.
    pub sidecar: Option<Sidecar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Need {
    Volumes,
    VolumeMounts,
    Token,
}

impl Injector {
    pub(super) fn metadata_maps(&self) -> [(MetadataMap, &Switches); 5] {
        [
            (MetadataOwner::Pod, "labels", &self.pod_labels),
            (MetadataOwner::Pod, "annotations", &self.pod_annotations),
            (MetadataOwner::Namespace, "labels", &self.namespace_labels),
            (MetadataOwner::Namespace, "annotations", &self.namespace_annotations),
            (MetadataOwner::ServiceAccount, "annotations", &self.service_account_annotations),
        ]
        .map(|(holder, map, switches)| (MetadataMap { holder, map }, switches))
    }

    fn switches(&self) -> [&Switches; 5] {
        self.metadata_maps().map(|(_, switches)| switches)
    }

    /// What the injector must find in `pod`.
    pub fn needs_of(&self, pod: Pod) -> &[Need] {
        let lacks = |key: &String| pod.annotation(key).raw().is_none_or(str::is_empty);
        if self.needs_only_with.as_ref().is_some_and(lacks) { &[] } else { &self.needs }
    }

    /// Whether the injector gives `pod`, if that opts in, an init container which uses the network.
    pub fn init_calls_out(&self, pod: Pod) -> bool {
        let annotations = pod.metadata.get("annotations");
        self.init_calls_out_unless.as_ref().is_some_and(|unless| !is_any_on(annotations, unless))
    }

    /// Whether the injector has no opt-in keys, and so is recognised by its webhook alone.
    pub fn has_no_opt_in(&self) -> bool {
        self.switches().iter().all(|switches| switches.is_empty())
    }

    /// The values that the injector acts on, if it reads the annotation `key` on an object of `kind`.
    pub fn annotation_switch(&self, kind: &str, key: &str) -> Option<&OneOrMany> {
        match kind {
            "Namespace" => switch_for(&self.namespace_annotations, key)
                .or_else(|| self.sidecar.as_ref()?.namespace_setting(key)),
            "ServiceAccount" => switch_for(&self.service_account_annotations, key),
            _ => None,
        }
    }

    pub fn owns_webhook(&self, name: &str) -> bool {
        self.webhook.iter().any(|pattern| wildcard_match(pattern, name))
    }

    /// Whether `key` is one of the injector's opt-in keys, or has the same domain as one.
    pub(super) fn owns_key(&self, key: &str) -> bool {
        let domain = |key: &str| key.split_once('/').map(|(domain, _)| domain.to_owned());
        let mut own = self.switches().into_iter().flat_map(BTreeMap::keys);
        own.any(|own| wildcard_match(own, key) || domain(own).is_some_and(|own| Some(own) == domain(key)))
    }
}
