//! Evidence that a reference to a missing object is a mistake. Absence alone proves little, as most
//! missing objects are created outside the repository.

use super::Surroundings;
use super::unseen::may_use_objects;
use crate::kube::kinds;
use crate::kube::links::{Link, Origin, Reach, Target};
use crate::kube::near_miss::{Candidate, NameMiss, NearNames, Uses};
use crate::manifest::{Bundle, BundleKind, Field, Kind, Object, Place, Standing, is_placeholder};

/// A missing name that is referenced this often is likely created elsewhere: a typo would have been noticed.
pub(super) const MANY_REFERRERS: usize = 3;

pub enum Sign {
    /// A snapshot lists every object of the kind.
    NotInSnapshot,
    /// This object would provide the target, but nothing deploys its file.
    Unlisted(Object),
    Near(Candidate, NameMiss),
    /// The repository defines other objects of the kind, and everything that may create the
    /// target was rendered.
    InputIsComplete,
}

impl<'a> Surroundings<'a> {
    /// The objects to search for near misses: the whole input for a deployed bundle. Any other bundle may
    /// be one of many unrelated examples, so only its own objects count.
    fn near_miss_scope(&self) -> (&'a Bundle, &NearNames) {
        let (objects, cache) = match self.bundle.deployed_by {
            Some(_) => (&self.cluster.input, &self.cluster.caches.near_names),
            None => (self.bundle, &self.caches.near_names),
        };
        let may_use_more = |object: &Object| may_use_objects(object, self.cluster);
        (objects, cache.get_or_init(|| NearNames::of(objects, Uses::among(objects, may_use_more))))
    }

    pub fn uses(&self) -> &Uses {
        self.near_miss_scope().1.uses()
    }

    /// The evidence that `link`, whose target we can't find, is a mistake. The strongest is first.
    pub fn signs_of_a_mistake(&self, link: &Link) -> Vec<Sign> {
        let (objects, names) = self.near_miss_scope();
        let target = Target::of(link.kind);
        let is_listed = self.lists_all(link.kind)
            && !link.is_often_dangling
            && !link.is_guess
            && !matches!(link.reach, Reach::Host(_));
        let has_many_referrers = names.uses().count(link.kind, link.namespace, link.target) >= MANY_REFERRERS;
        let is_input_complete = !link.is_often_dangling
            && ((!link.is_guess && !has_many_referrers && self.input_would_define(link, target))
                || self.input_defines_others_there(link, target)
                || self.lacks_namespace_of(link));
        let is_a_sign = |(candidate, miss): &(Candidate, NameMiss)| {
            let (object, referrer) = (candidate.object(), link.referrer());
            let is_beside = || {
                self.bundle.kind != BundleKind::Loose
                    || object.source().path.parent() == referrer.source().path.parent()
            };
            !self.bundle.are_alternatives(object, referrer)
                && !object.has_identity_of(referrer)
                && match miss {
                    NameMiss::Unhashed => {
                        self.bundle.kind == BundleKind::Kustomize || self.bundle.deployed_by.is_some()
                    }
                    NameMiss::Misspelt => true,
                    NameMiss::OtherKind => is_beside(),
                    NameMiss::OtherNamespace if link.reach == Reach::CertManager => true,
                    NameMiss::OtherNamespace if link.reach == Reach::Own && !link.is_guess => true,
                    NameMiss::OtherNamespace => is_beside(),
                    NameMiss::OneWordOff => {
                        let is_built_with_it = self.bundle.kind != BundleKind::Loose
                            && self.bundle.definitions_of(object).next().is_some();
                        is_built_with_it
                            && !link.is_often_dangling
                            && !link.is_guess
                            && !has_many_referrers
                            && !self.is_partial()
                    }
                    NameMiss::Resembles if is_listed || is_input_complete => true,
                    NameMiss::Resembles => {
                        let is_plain = !target.serves_many() && !matches!(link.reach, Reach::Host(_));
                        // A folder that nothing deploys may hold many examples.
                        let is_one_whole = self.bundle.kind != BundleKind::Loose
                            || self.bundle.deployed_by.is_some()
                            || object.shares_file_with(referrer);
                        is_plain
                            && is_one_whole
                            && !link.is_often_dangling
                            && !candidate.is_used
                            && !has_many_referrers
                            && !self.is_partial()
                    }
                }
        };
        let near = names.find(objects, link).into_iter().find(is_a_sign);
        let signs = [
            is_listed.then_some(Sign::NotInSnapshot),
            self.unlisted_provider(link.kind, link.name, link.target, link.namespace)
                .cloned()
                .map(Sign::Unlisted),
            near.map(|(candidate, miss)| Sign::Near(candidate, miss)),
            is_input_complete.then_some(Sign::InputIsComplete),
        ];
        signs.into_iter().flatten().collect()
    }

    /// The object that would provide `name` if something deployed its file. `field` is the reference.
    pub fn unlisted_provider(
        &self,
        kind: Kind,
        field: Field,
        name: &str,
        namespace: Option<&str>,
    ) -> Option<&'a Object> {
        let (objects, products) =
            self.cluster.coverage.unlisted.as_ref().filter(|_| self.bundle.standing != Standing::Unlisted)?;
        let folder = |place: Place| place.location().source.path.parent().map(ToOwned::to_owned);
        let serves_many =
            kinds::is_of_flux(kind) || Target::named(kind.name).is_some_and(Target::serves_many);
        let made = products
            .matching(kind, name, None)
            .filter(|it| !it.name.ends_with('*'))
            .map(|it| it.place.object());
        objects.named(kind, name).chain(made).find(|object| {
            // An unencrypted Secret is left out of the kustomization on purpose, to be filled
            // in and applied by hand.
            let is_by_hand = object.is(kinds::SECRET) && !object.at("sops").is_set();
            let is_beside = folder(object.at("metadata.name").place()) == folder(field.place());
            !is_by_hand
                && !object.is_fragment()
                && (is_beside || (serves_many && self.bundle.deployed_by.is_some()))
                && object.known_namespace().zip(namespace).is_none_or(|(own, wanted)| own == wanted)
        })
    }

    /// Whether `link` is a DNS name whose namespace doesn't exist, and evidently should.
    fn lacks_namespace_of(&self, link: &Link) -> bool {
        let is_lacking = |name: &str| {
            !self.knows_namespace(name)
                && !self.may_have_namespace(name)
                && !self.signs_against_namespace(name).is_empty()
        };
        matches!(link.reach, Reach::Host(_)) && !link.is_guess && link.namespace.is_some_and(is_lacking)
    }

    /// Whether `link` points into another namespace, which the repository creates and in which it defines
    /// other objects of the kind.
    fn input_defines_others_there(&self, link: &Link, target: &Target) -> bool {
        let input = &self.cluster.input;
        let Some(namespace) = link.namespace.filter(|it| Some(*it) != link.referrer().namespace()) else {
            return false;
        };
        target.origin == Origin::Shared
            && (self.bundle.kind != BundleKind::Loose || self.bundle.deployed_by.is_some())
            && !link.name.place().is_foreign()
            && input.named(kinds::NAMESPACE, namespace).next().is_some()
            && input.of_kind(link.kind).any(|other| other.namespace() == Some(namespace))
    }

    /// Whether the input would define the target, if that existed at all.
    fn input_would_define(&self, link: &Link, target: &Target) -> bool {
        let input = &self.cluster.input;
        let has_others = || {
            let others = target
                .mistaken_for
                .iter()
                .filter(|_| target.serves_many())
                .filter_map(|it| Target::named(it));
            others.chain([target]).any(|like| input.of_kind(like.kind).next().is_some())
        };
        let creates = |namespace: &str| input.named(kinds::NAMESPACE, namespace).next().is_some();
        let namespace = link.namespace.filter(|name| !is_placeholder(name));
        self.bundle.deployed_by.is_some()
            && !link.name.place().is_foreign()
            && has_others()
            && match target.origin {
                Origin::Application => namespace.is_some_and(creates) && self.has_rendered_all_in(namespace),
                // Unrendered charts don't matter: one that creates such an object has the name in its
                // values, where `may_provide` has looked.
                Origin::Shared => {
                    (target.is_cluster_wide || namespace.is_some()) && self.has_rendered_all_folders()
                }
                Origin::Anywhere | Origin::Platform => false,
            }
    }
}
