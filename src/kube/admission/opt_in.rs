//! Whether an injector takes a pod: the opt-ins and opt-outs, and which of them wins.

use super::switches::{is_any_on, switch_for, turns_on};
use super::{Injector, MetadataOwner};
use crate::kube::workload::Pod;
use crate::manifest::{Answer, Field, Object};
use crate::text::OneOrMany;

/// A pod, with the objects whose metadata may opt it in.
pub struct Subject<'a> {
    pub pod: Pod<'a>,
    pub namespace: Vec<&'a Object>,
    pub account: Option<&'a Object>,
}

impl<'a> Subject<'a> {
    /// The metadata of the pod's Namespace and ServiceAccount.
    fn inherited(&self) -> impl Iterator<Item = (Field<'a>, MetadataOwner)> {
        let namespace = self.namespace.iter().map(|it| (*it, MetadataOwner::Namespace));
        let objects = namespace.chain(self.account.map(|it| (it, MetadataOwner::ServiceAccount)));
        objects.map(|(object, holder)| (object.at("metadata"), holder))
    }

    fn all_metadata(&self) -> impl Iterator<Item = (Field<'a>, MetadataOwner)> {
        [(self.pod.metadata, MetadataOwner::Pod)].into_iter().chain(self.inherited())
    }
}

/// One of an injector's opt-in keys, written where the injector reads it.
struct WrittenKey<'a> {
    key: &'a str,
    field: Field<'a>,
    is_on: bool,
    is_neutral: bool,
}

impl Injector {
    /// The label or annotation that opts the pod in, unless the injector skips the pod.
    pub fn opt_in<'a>(&self, subject: &Subject<'a>) -> Option<Field<'a>> {
        self.request(subject, None).filter(|_| !self.skips(subject))
    }

    /// Like [`Self::opt_in`], for the part of the injection that `key` controls.
    pub fn opt_in_like<'a>(&self, subject: &Subject<'a>, key: &str) -> Option<Field<'a>> {
        self.request(subject, Some(key)).filter(|_| !self.skips(subject))
    }

    /// Whether the pod opts in, or may by a value that we can't read.
    pub fn may_inject(&self, subject: &Subject) -> bool {
        let mut keys = subject.all_metadata().flat_map(|(metadata, holder)| self.keys_in(metadata, holder));
        keys.any(|it| it.field.text().is_none()) || self.opt_in(subject).is_some()
    }

    pub fn is_addressed_by(&self, namespace: &Object) -> bool {
        self.keys_in(namespace.at("metadata"), MetadataOwner::Namespace).next().is_some()
    }

    /// Whether `key` may make no difference: the pod already has an opt-in or opt-out where the injector
    /// reads it, the injector skips the pod, or some metadata is unknown.
    pub fn may_be_settled(&self, subject: &Subject, key: &str) -> bool {
        let metadata = subject.pod.metadata;
        let is_relevant = |written: &WrittenKey| self.bears_on(written, Some(key));
        let inherited = subject.inherited().flat_map(|(metadata, holder)| self.keys_in(metadata, holder));
        self.keys_in(metadata, MetadataOwner::Pod).any(|it| is_relevant(&it))
            || self.skips(subject)
            || ["labels", "annotations"].iter().any(|map| metadata.get(map).is_empty() == Answer::Unknown)
            || inherited.filter(is_relevant).any(|it| it.field.text().is_none())
    }

    /// The label or annotation that asks for injection. The pod's own overrides its namespace's.
    pub(super) fn request<'a>(&self, subject: &Subject<'a>, topic: Option<&str>) -> Option<Field<'a>> {
        let pod = subject.pod;
        if self.only_with_annotation.as_ref().is_some_and(|key| !pod.annotation(key).is_set()) {
            return None;
        }
        let counts = |written: &WrittenKey| !written.is_neutral && self.bears_on(written, topic);
        let own: Vec<_> = self.keys_in(pod.metadata, MetadataOwner::Pod).filter(counts).collect();
        let is_overridden = |written: &WrittenKey| {
            pod.metadata.object().is_fragment() || own.iter().any(|it| self.bears_on(it, Some(written.key)))
        };
        let inherited = subject.inherited().flat_map(|(metadata, holder)| self.keys_in(metadata, holder));
        let mut inherited = inherited.filter(|it| counts(it) && !is_overridden(it));
        let by_pod = own.iter().find(|it| it.is_on).map(|it| it.field);
        by_pod.or_else(|| inherited.find(|it| it.is_on).map(|it| it.field))
    }

    /// Whether `text` is among the `values` of an opt-in, as this injector reads it.
    pub(super) fn takes(&self, values: &OneOrMany, text: &str) -> bool {
        let text = if self.ignores_case { &text.trim().to_lowercase() } else { text };
        !self.is_neutral(values, text) && turns_on(values, text)
    }

    fn is_neutral(&self, values: &OneOrMany, text: &str) -> bool {
        self.neutral_values.contains(text) && !values.contains(text)
    }

    fn bears_on(&self, written: &WrittenKey, topic: Option<&str>) -> bool {
        !self.independent_keys || topic.is_none_or(|key| key == written.key)
    }

    fn keys_in<'a>(
        &self,
        metadata: Field<'a>,
        holder: MetadataOwner,
    ) -> impl Iterator<Item = WrittenKey<'a>> {
        let metadata_maps = self
            .metadata_maps()
            .into_iter()
            .filter(move |(metadata_map, all)| metadata_map.holder == holder && !all.is_empty());
        metadata_maps.flat_map(move |(metadata_map, switches)| {
            metadata.get(metadata_map.map).entries().filter_map(move |(key, field)| {
                let values = switch_for(switches, key)?;
                let is_on = field.text().is_some_and(|text| self.takes(values, text));
                let is_neutral = field.text().is_some_and(|text| self.is_neutral(values, text));
                Some(WrittenKey { key, field, is_on, is_neutral })
            })
        })
    }

    fn skips(&self, subject: &Subject) -> bool {
        let (pod, workload) = (subject.pod, subject.pod.metadata.object());
        let mut names = pod.every_container().filter_map(|it| it.field.get("name").raw());
        (self.skips_host_network && pod.is_on_host_network())
            || self.skips_kinds.contains(workload.kind())
            || workload.namespace().is_some_and(|name| self.skips_namespaces.contains(name))
            || names.any(|name| self.skips_pods_with.contains(name))
            || ["labels", "annotations"]
                .iter()
                .any(|map| is_any_on(pod.metadata.get(map), &self.pod_opt_outs))
            || subject
                .namespace
                .iter()
                .any(|it| is_any_on(it.at("metadata.labels"), &self.namespace_opt_outs))
            || subject.all_metadata().any(|(metadata, holder)| self.has_stopping_value(metadata, holder))
    }

    /// Whether a key of `offUnless` has another value, or one that we can't read.
    fn has_stopping_value(&self, metadata: Field, holder: MetadataOwner) -> bool {
        self.off_unless.iter().any(|(key, allowed)| {
            let mut metadata_maps =
                self.metadata_maps().into_iter().filter(|(metadata_map, _)| metadata_map.holder == holder);
            let Some((metadata_map, _)) =
                metadata_maps.find(|(_, switches)| switch_for(switches, key).is_some())
            else {
                return false;
            };
            let mut field = metadata.get(metadata_map.map).get(key);
            if self.sometimes_read.contains(key) {
                field = field.or(metadata.get("annotations").get(key));
            }
            field.is_set() && !field.text().is_some_and(|text| allowed.contains(text))
        })
    }
}
