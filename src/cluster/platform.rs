//! What the cluster's platform adds to admission.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Surroundings;
use super::scc::UID_RANGE;
use crate::config::Platform;
use crate::kube::kinds;
use crate::manifest::{Field, Object};
use crate::text::wildcard_match;
use crate::yaml;

static PLATFORMS: LazyLock<Vec<Traits>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../rules/platforms.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Traits {
    platform: Platform,
    name: String,
    node_label: String,
    limited_priority_classes: Vec<String>,
    own_namespaces: Vec<String>,
}

impl<'a> Surroundings<'a> {
    /// The platform that the config states, with its line there.
    pub(super) fn platform(&self) -> Option<(Platform, Field<'a>)> {
        Some((self.cluster.settings?.platform?, self.cluster.quote?.get("platform")))
    }

    /// Whether the config says OpenShift, or names no platform while the facts or the input
    /// have OpenShift objects.
    pub fn seems_openshift(&self) -> bool {
        if let Some((platform, _)) = self.platform() {
            return platform == Platform::OpenShift;
        }
        let belongs = |object: &Object| {
            object.group().ends_with(".openshift.io")
                || object.namespace().is_some_and(|name| name.starts_with("openshift-"))
        };
        let mut objects = self.cluster.facts.objects().iter().chain(self.cluster.input.objects());
        *self.cluster.caches.has_openshift_objects.get_or_init(|| objects.any(belongs))
    }

    /// Like [`Self::seems_openshift`], but OpenShift's annotation on `object`'s namespace is evidence too.
    pub fn is_openshift_for(&self, object: &Object) -> bool {
        self.seems_openshift()
            || (self.platform().is_none() && self.namespace_of(object).annotation(UID_RANGE).is_some())
    }

    /// Like [`Self::is_openshift_for`], but an OpenShift object elsewhere in the input is not enough.
    pub fn is_surely_openshift_for(&self, object: &Object) -> bool {
        match self.platform() {
            Some((platform, _)) => platform == Platform::OpenShift,
            None => self.namespace_of(object).annotation(UID_RANGE).is_some(),
        }
    }

    /// The platform that the config names, or else the one whose label is on the first Node of the facts.
    fn traits(&self) -> Option<(&'static Traits, Field<'a>)> {
        if let Some((platform, field)) = self.platform() {
            return Some((PLATFORMS.iter().find(|traits| traits.platform == platform)?, field));
        }
        let labels = self.cluster.facts.of_kind(kinds::NODE).next()?.at("metadata.labels");
        PLATFORMS
            .iter()
            .map(|traits| (traits, labels.get(&traits.node_label)))
            .find(|(_, label)| label.is_set())
    }

    /// The platform's name and the line that shows it, if `class` needs a quota in `namespace` there.
    pub fn platform_limiting(&self, class: &str, namespace: &str) -> Option<(&'static str, Field<'a>)> {
        let (traits, field) = self.traits()?;
        let is_limited = traits.limited_priority_classes.iter().any(|limited| limited == class)
            && !traits.own_namespaces.iter().any(|pattern| wildcard_match(pattern, namespace));
        is_limited.then_some((&traits.name, field))
    }
}
