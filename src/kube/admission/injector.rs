//! A known pod injector: how a pod opts in, and what it needs to find in it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::switches::{Switches, is_any_on, settings, switch_for};
use super::{Holder, Sidecar, Site};
use crate::kube::workload::Pod;
use crate::manifest::{Answer, Field, Object};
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
    /// What it must find in the pod. With none, it is known to be safe.
    pub needs: Vec<Need>,
    /// A pod annotation without which it needs nothing.
    only_with_annotation: Option<String>,
    /// The setting or version on which its needs hang.
    pub condition: Option<String>,
    /// What happens without the token, if the pod isn't simply refused.
    pub effect: Option<String>,
    /// A mount at this path, which may hold `*`, serves as the token.
    pub(super) token_mount_path: Option<String>,
    /// A pod annotation that names another volume to take the token from.
    pub(super) token_volume_annotation: Option<String>,
    /// Labels or annotations of the pod that win over any opt-in.
    #[serde(default)]
    pod_opt_outs: Switches,
    /// Labels of the namespace that win over any opt-in.
    #[serde(default)]
    namespace_opt_outs: Switches,
    #[serde(default)]
    skips_host_network: bool,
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

/// A pod, with the objects whose metadata may opt it in.
pub struct Subject<'a> {
    pub pod: Pod<'a>,
    pub namespace: Vec<&'a Object>,
    pub account: Option<&'a Object>,
}

impl<'a> Subject<'a> {
    /// The first of these annotations on the pod, or else on its namespace.
    pub fn annotation_among(&self, keys: &OneOrMany) -> Option<Field<'a>> {
        let holders =
            [self.pod.metadata].into_iter().chain(self.namespace.iter().map(|it| it.at("metadata")));
        let mut fields =
            holders.flat_map(|holder| keys.iter().map(move |key| holder.get("annotations").get(key)));
        fields.find(|field| field.is_set())
    }
}

impl Injector {
    pub(super) fn sites(&self) -> [(Site, &Switches); 5] {
        [
            (Holder::Pod, "labels", &self.pod_labels),
            (Holder::Pod, "annotations", &self.pod_annotations),
            (Holder::Namespace, "labels", &self.namespace_labels),
            (Holder::Namespace, "annotations", &self.namespace_annotations),
            (Holder::ServiceAccount, "annotations", &self.service_account_annotations),
        ]
        .map(|(holder, map, switches)| (Site { holder, map }, switches))
    }

    fn switches(&self) -> [&Switches; 5] {
        self.sites().map(|(_, switches)| switches)
    }

    /// Its switches in the `metadata` of a `holder`, whatever their values.
    fn switches_in<'a>(&self, metadata: Field<'a>, holder: Holder) -> impl Iterator<Item = Field<'a>> {
        let sites = self.sites().into_iter().filter(move |(site, _)| site.holder == holder);
        sites.flat_map(move |(site, all)| settings(metadata.get(site.map), all)).map(|(field, _)| field)
    }

    pub fn is_addressed_by(&self, namespace: &Object) -> bool {
        self.switches_in(namespace.at("metadata"), Holder::Namespace).next().is_some()
    }

    /// Whether the pod has its say in the right place, or something unknown may have it.
    pub fn may_be_settled(&self, subject: &Subject) -> bool {
        let metadata = subject.pod.metadata;
        let around = subject.namespace.iter().map(|it| (*it, Holder::Namespace));
        let around = around.chain(subject.account.map(|it| (it, Holder::ServiceAccount)));
        let mut inherited = around.flat_map(|(it, holder)| self.switches_in(it.at("metadata"), holder));
        self.switches_in(metadata, Holder::Pod).next().is_some()
            || self.skips(subject)
            || ["labels", "annotations"].iter().any(|map| metadata.get(map).is_empty() == Answer::Unknown)
            || inherited.any(|field| field.text().is_none())
    }

    fn skips(&self, subject: &Subject) -> bool {
        let pod = subject.pod;
        (self.skips_host_network && pod.is_on_host_network())
            || ["labels", "annotations"]
                .iter()
                .any(|map| is_any_on(pod.metadata.get(map), &self.pod_opt_outs))
            || subject
                .namespace
                .iter()
                .any(|it| is_any_on(it.at("metadata.labels"), &self.namespace_opt_outs))
    }

    /// Whether it gives a pod that opts in an init container which uses the network.
    pub fn init_calls_out(&self, pod: Pod) -> bool {
        let annotations = pod.metadata.get("annotations");
        self.init_calls_out_unless.as_ref().is_some_and(|unless| !is_any_on(annotations, unless))
    }

    /// Whether it is recognised by its webhook alone.
    pub fn has_no_opt_in(&self) -> bool {
        self.switches().iter().all(|switches| switches.is_empty())
    }

    /// The values with which the annotation `key`, on an object of `kind`, opts pods in.
    pub fn annotation_switch(&self, kind: &str, key: &str) -> Option<&OneOrMany> {
        let switches = match kind {
            "Namespace" => &self.namespace_annotations,
            "ServiceAccount" => &self.service_account_annotations,
            _ => return None,
        };
        switch_for(switches, key)
    }

    pub fn owns_webhook(&self, name: &str) -> bool {
        self.webhook.iter().any(|pattern| wildcard_match(pattern, name))
    }

    /// Whether `key` is one of its switches, or a setting under the same domain.
    pub(super) fn owns_key(&self, key: &str) -> bool {
        let domain = |key: &str| key.split_once('/').map(|(domain, _)| domain.to_owned());
        let mut own = self.switches().into_iter().flat_map(BTreeMap::keys);
        own.any(|own| wildcard_match(own, key) || domain(own).is_some_and(|own| Some(own) == domain(key)))
    }

    /// The label or annotation that opts the pod in. The pod's word wins over its namespace's.
    pub fn opt_in<'a>(&self, subject: &Subject<'a>) -> Option<Field<'a>> {
        let pod = subject.pod;
        if self.skips(subject)
            || self.only_with_annotation.as_ref().is_some_and(|key| !pod.annotation(key).is_set())
        {
            return None;
        }
        let on = |metadata: Field<'a>, labels: &Switches, annotations: &Switches| {
            let mut found = settings(metadata.get("labels"), labels);
            found.extend(settings(metadata.get("annotations"), annotations));
            found
        };
        let mut found = on(pod.metadata, &self.pod_labels, &self.pod_annotations);
        if found.is_empty() && !pod.metadata.object().is_fragment() {
            for namespace in &subject.namespace {
                found.extend(on(
                    namespace.at("metadata"),
                    &self.namespace_labels,
                    &self.namespace_annotations,
                ));
            }
            if let Some(account) = subject.account {
                found.extend(on(account.at("metadata"), &Switches::new(), &self.service_account_annotations));
            }
        }
        found.into_iter().find(|(_, is_on)| *is_on).map(|(field, _)| field)
    }
}
