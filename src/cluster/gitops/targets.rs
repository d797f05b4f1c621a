//! Finds the object that a Flux Kustomization or HelmRelease names, or likely meant to name.

use super::GitOps;
use crate::cluster::{Sign, Surroundings};
use crate::kube::gitops::{OWN_SOURCE, Purpose, Reference, references};
use crate::kube::kinds;
use crate::kube::links::Link;
use crate::kube::near_miss::{NameMiss, is_one_word_off, resembles};
use crate::manifest::Object;

/// The largest edit distance that counts as a typo. It is small, as distinct Flux objects
/// often have similar names.
const MOST_TYPOS: usize = 2;

impl<'a> Surroundings<'a> {
    /// Whether the input or the facts may hold what `reference` names, or something makes it.
    pub fn may_have(&self, reference: &Reference) -> bool {
        let Reference { kind, name, namespace, .. } = *reference;
        self.cluster
            .facts_and_input()
            .iter()
            .any(|layer| layer.named_in(kind, name, namespace).next().is_some())
            || (reference.purpose == Purpose::Source && name == OWN_SOURCE && namespace == Some(OWN_SOURCE))
            || if kinds::is_of_flux(kind) {
                self.may_be_named_by_a_variable(kind, name, namespace)
            } else {
                self.may_produce_for(reference.entry.object(), kind, name, namespace)
            }
    }

    /// The one object of the input that `reference` names.
    pub fn named_by(&self, reference: &Reference) -> Option<&'a Object> {
        self.cluster.input.resolve_in(reference.kind, reference.name, reference.namespace).one()
    }

    /// An object of the same name in another namespace, or else one in the right namespace
    /// whose name is a typo away.
    pub fn near_miss_of(&self, reference: &Reference, gitops: &GitOps) -> Option<Object> {
        let (Reference { kind, name, namespace, .. }, input) = (*reference, &self.cluster.input);
        gitops.near_misses.get((kind, name.to_owned(), namespace?.to_owned()), || {
            let without_digits = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
            let most = MOST_TYPOS.min(name.len() / 4);
            let is_near = |other: &str| {
                other.len().abs_diff(name.len()) <= most
                    && strsim::osa_distance(name, other) <= most
                    && without_digits(name) != without_digits(other)
            };
            let beside = || {
                input.of_kind(kind).find(|it| it.namespace() == namespace && it.name().is_some_and(is_near))
            };
            input.named(kind, name).next().or_else(beside).cloned()
        })
    }

    /// The ConfigMap or Secret, or its producer, that a `valuesFrom` or `substituteFrom`
    /// entry was likely meant to name.
    pub fn likely_meant_data(&self, reference: &Reference) -> Option<Object> {
        let link = Link::to_data(reference.kind, reference.entry.get("name"))?;
        self.signs_of_a_mistake(&link).into_iter().find_map(|sign| match sign {
            Sign::Near(candidate, NameMiss::Misspelt | NameMiss::Resembles) => {
                Some(candidate.object().clone())
            }
            _ => None,
        })
    }

    /// Whether the input would define the Flux object that `reference` names, if that existed at all.
    pub fn input_would_define_flux_object(&self, reference: &Reference, gitops: &GitOps) -> bool {
        let (Reference { kind, name, namespace, .. }, input) = (*reference, &self.cluster.input);
        // An unrendered deployer is unlikely to create the object if it installs another project (its
        // source is pinned to a release, or it holds only CRDs), or if it is broken, since its files are
        // then in the input anyway.
        let may_bring_it = |unseen: &Object| {
            let own = unseen.name().unwrap_or_default();
            let source = references(unseen).into_iter().find(|it| it.purpose == Purpose::Source);
            let source = source.and_then(|it| self.named_by(&it)).map(|it| it.at("spec.ref"));
            let is_at_a_release =
                |text: &str| text.contains('.') && text.contains(|it: char| it.is_ascii_digit());
            let is_pinned = source
                .is_some_and(|it| it.get("tag").or(it.get("semver")).raw().is_some_and(is_at_a_release));
            let is_broken = self.cluster.coverage.broken_deployers.contains(&unseen.cluster_key());
            let is_limited = own.contains("crd") || is_pinned || is_broken;
            let target = unseen.at("spec.targetNamespace").text();
            (!is_limited || resembles(own, name)) && target.is_none_or(|target| Some(target) == namespace)
        };
        let creates_namespace = input.named(kinds::NAMESPACE, namespace.unwrap_or_default()).next().is_some();
        // The source that the repository itself comes from is often made by whatever installs Flux.
        let may_be_the_first_source = matches!(kind.name, "GitRepository" | "OCIRepository")
            && reference.entry.object().is(kinds::FLUX_KUSTOMIZATION);
        let has_others = input
            .of_kind(kind)
            .any(|other| creates_namespace || (other.namespace() == namespace && !may_be_the_first_source));
        self.bundle.deployed_by.is_some() && has_others && !gitops.unseen.iter().any(may_bring_it)
    }

    /// The object in the same namespace whose name is the reference's with words added or left out. With
    /// `may_differ`, one changed word counts too.
    pub fn resembling(&self, reference: &Reference, may_differ: bool) -> Option<&'a Object> {
        let own = reference.entry.object();
        let beside =
            self.cluster.input.of_kind(reference.kind).filter(|it| it.namespace() == reference.namespace);
        let alike = beside.filter(|it| {
            !it.has_identity_of(own)
                && it.name().is_some_and(|name| {
                    resembles(name, reference.name) || (may_differ && is_one_word_off(name, reference.name))
                })
        });
        alike.min_by_key(|it| strsim::osa_distance(it.name().unwrap_or_default(), reference.name))
    }
}
