//! Objects that act on other bundles than their own.

use super::pod_security::ENFORCE;
use super::scc::UID_RANGE;
use crate::kube::admission::Injectors;
use crate::kube::kinds;
use crate::kube::scheduling::Plugin;
use crate::manifest::{Bundle, Object};

/// Whether a change leaves alone all that could give an unchanged bundle a new finding.
pub fn same_ambient_facts(old: &[Bundle], new: &[Bundle]) -> bool {
    let (old, new) = (ambient(old), ambient(new));
    let is_kept = |object: &Object, other: &Bundle| {
        let mut namesakes =
            other.definitions_of(object).map(|position| &other.objects()[position]).peekable();
        // Nearly every new application brings a plain Namespace of its own.
        (namesakes.peek().is_none() && is_plain_namespace(object))
            || namesakes.any(|namesake| namesake.node().same_value(object.node()))
    };
    old.objects().iter().all(|object| is_kept(object, &new))
        && new.objects().iter().all(|object| is_kept(object, &old))
}

fn ambient(bundles: &[Bundle]) -> Bundle {
    let kinds = [
        kinds::NODE,
        kinds::NAMESPACE,
        kinds::OPENSHIFT_PROJECT,
        kinds::OPENSHIFT_SCHEDULER,
        kinds::MUTATING_WEBHOOKS,
    ];
    Bundle::index(
        bundles
            .iter()
            .flat_map(|bundle| kinds.iter().flat_map(|kind| bundle.of_kind(*kind)))
            .cloned()
            .collect(),
    )
}

fn is_plain_namespace(object: &Object) -> bool {
    let has_selector = [Plugin::OpenShift, Plugin::Upstream]
        .iter()
        .any(|plugin| object.annotation(plugin.annotation()).is_written());
    let mut marks = object.at("metadata.labels").entries().chain(object.at("metadata.annotations").entries());
    let opts_in = marks.any(|(key, _)| key.contains("inject"))
        || Injectors(&[]).iter().any(|injector| injector.is_addressed_by(object));
    let restricts =
        object.at("metadata.labels").get(ENFORCE).is_set() || object.annotation(UID_RANGE).is_set();
    object.is(kinds::NAMESPACE) && !restricts && !has_selector && !opts_in
}
