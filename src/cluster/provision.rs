//! Whether a referenced object is defined or created by anything that we can see, and with which keys.

use std::sync::Arc;

use foldhash::HashSet;

use super::unseen::may_use_objects;
use super::{Cluster, Surroundings};
use crate::kube::links::{Link, MadeKeys, Products, exists_by_default, walk};
use crate::kube::near_miss::words_in;
use crate::kube::{config_data, kinds};
use crate::manifest::{Bundle, Found, Kind, Object, has_variable, same_text};

impl<'a> Surroundings<'a> {
    fn products(&self) -> &'a Products {
        let Cluster { facts, input, caches, .. } = self.cluster;
        caches.products.get_or_init(|| Products::of(input.objects().iter().chain(facts.objects())))
    }

    /// Whether a controller or an unrendered deployer may create the object, or a variable give its name.
    pub fn may_produce(&self, kind: Kind, name: &str, namespace: Option<&str>) -> bool {
        self.may_produce_by_name(kind, name, namespace) || self.unseen_may_make(name, namespace)
    }

    /// Whether a known controller creates an object of this name, or a variable may give one that name.
    fn may_produce_by_name(&self, kind: Kind, name: &str, namespace: Option<&str>) -> bool {
        self.products().matching(kind, name, namespace).next().is_some()
            || self.may_be_named_by_a_variable(kind, name, namespace)
    }

    /// Like [`Self::may_produce`], for an object that `referrer` names. A release or a custom
    /// resource that names a ConfigMap, a Secret or a claim uses it, so a name like its own
    /// is no sign that it creates it.
    pub(super) fn may_produce_for(
        &self,
        referrer: &Object,
        kind: Kind,
        name: &str,
        namespace: Option<&str>,
    ) -> bool {
        let is_used_by_referrer = (config_data::is_config_map_or_secret(kind)
            || kind == kinds::PERSISTENT_VOLUME_CLAIM)
            && may_use_objects(referrer, self.cluster)
            && referrer
                .name()
                .is_some_and(|own| words_in(own).any(|word| words_in(name).any(|it| it == word)));
        if !is_used_by_referrer {
            return self.may_produce(kind, name, namespace);
        }
        self.may_produce_by_name(kind, name, namespace)
            || self.other_producer_may_make(name, namespace, referrer)
            || may_make_itself(referrer, kind)
    }

    pub(super) fn may_be_named_by_a_variable(&self, kind: Kind, name: &str, namespace: Option<&str>) -> bool {
        let vague = self.cluster.caches.names_with_variables.get(kind, || {
            let written =
                self.cluster.input.of_kind(kind).filter_map(|it| Some((it.name()?, it.namespace())));
            let made =
                self.products().of_kind(kind).iter().map(|it| (it.name.as_str(), it.namespace.as_deref()));
            let vague = written.chain(made).filter(|(name, _)| has_variable(name));
            Arc::new(crate::text::distinct(
                vague.map(|(name, home)| (name.to_owned(), home.map(str::to_owned))),
            ))
        });
        let may_be = |own: &str, wanted: &str| !same_text(own, wanted).is_no();
        vague.iter().any(|(own, home)| {
            may_be(own, name)
                && home.as_deref().zip(namespace).is_none_or(|(own, wanted)| may_be(own, wanted))
        })
    }

    /// Whether the input defines what `link` names, or something makes it.
    pub fn may_provide(&self, link: &Link) -> bool {
        self.is_defined_or_default(link)
            || self.may_produce_for(link.referrer(), link.kind, link.target, link.namespace)
    }

    fn is_defined_or_default(&self, link: &Link) -> bool {
        may_define(&self.cluster.input, link) || exists_by_default(link.kind, link.target)
    }

    /// For a link that [`Self::may_provide`] accepts: whether the only evidence is a word that the name
    /// shares with an unrendered deployer or an operator's resource.
    pub fn is_provided_by_a_word_alone(&self, link: &Link) -> bool {
        let Link { kind, target, namespace, .. } = *link;
        !(self.is_defined_or_default(link)
            || self.may_produce_by_name(kind, target, namespace)
            || self.is_in_producer_spec(target, namespace)
            || self.other_producer_may_make(target, namespace, link.referrer())
            || may_use_objects(link.referrer(), self.cluster))
    }

    /// Whether anything in the input may be the object that `referrer` means by `name`.
    pub fn input_may_provide(&self, kind: Kind, name: &str, referrer: &Object) -> bool {
        !matches!(self.cluster.input.resolve(kind, name, referrer), Found::Nothing)
    }

    pub fn has_live(&self, link: &Link) -> bool {
        may_define(&self.cluster.facts, link)
    }

    /// The one object that `link` names: the bundle's, or for a deployed bundle also another's.
    pub fn linked(&self, link: &Link) -> Option<&'a Object> {
        let (referrer, find) =
            (link.referrer(), |it: &'a Bundle| it.resolve_in(link.kind, link.target, link.namespace));
        let own = if link.namespace == referrer.namespace() {
            self.bundle.resolve(link.kind, link.target, referrer)
        } else {
            find(self.bundle)
        };
        let meets_the_rest = self.bundle.deployed_by.is_some() && link.namespace.is_some();
        let found = own.or_else(|| if meets_the_rest { find(&self.cluster.input) } else { Found::Nothing });
        found.one().filter(|object| !self.bundle.are_alternatives(object, referrer))
    }

    /// The bundle's ConfigMap or Secret of this name, if it is [complete](Self::is_complete).
    pub fn complete_data(&self, kind: Kind, name: &str, referrer: &Object) -> Option<&'a Object> {
        let object = self.bundle.resolve(kind, name, referrer).one()?;
        (!self.bundle.are_alternatives(object, referrer) && self.is_complete(kind, object)).then_some(object)
    }

    /// Whether a ConfigMap or Secret will have no more keys in the cluster than it has here.
    pub fn is_complete(&self, kind: Kind, object: &Object) -> bool {
        let name = object.name().unwrap_or_default();
        let keys = |object| config_data::keys(object).collect::<HashSet<_>>();
        let live = self.cluster.facts.resolve(kind, name, object).one();
        let has_more_live = live.is_some_and(|live| {
            self.caches.has_more_live.get((object.key(), live.key()), || !keys(live).is_subset(&keys(object)))
        });
        let mut writers = self.products().matching(kind, name, object.namespace());
        !(config_data::is_filled_in_later(object)
            || has_more_live
            || object.varies_with_the_cluster()
            || writers.any(|product| !product.place.object().is_same(object)))
    }

    /// The keys of the Secret that `link` names, if one producer alone makes it and shows them all.
    pub fn made_keys(&self, link: &Link) -> Option<MadeKeys<'a>> {
        let producers =
            self.products().matching(link.kind, link.target, link.namespace).map(|it| it.place.object());
        let producer = Found::among(producers).one()?;
        let meets_it =
            self.bundle.deployed_by.is_some() || self.bundle.definitions_of(producer).next().is_some();
        let is_alone = !may_define(&self.cluster.input, link) && !self.has_live(link);
        (meets_it
            && is_alone
            && !producer.varies_with_the_cluster()
            && !self.bundle.are_alternatives(producer, link.referrer()))
        .then(|| MadeKeys::of(producer, link.target))?
    }
}

fn may_define(layer: &Bundle, link: &Link) -> bool {
    layer.named_in(link.kind, link.target, link.namespace).next().is_some()
}

/// Whether `referrer`'s spec seems to create objects of `kind`, as a chart's `secrets` or
/// `configMaps` values do.
fn may_make_itself(referrer: &Object, kind: Kind) -> bool {
    let keys: &[&str] = match kind.name {
        "Secret" => &["secrets", "extraSecrets", "secret", "externalSecrets"],
        "ConfigMap" => &["configMaps", "extraConfigMaps", "configMap", "configmap"],
        _ => &["size"],
    };
    let mut is_found = false;
    walk(referrer.at("spec"), &mut |key, field| {
        let is_a_use = field.get("secretName").or(field.get("name")).is_set();
        is_found |= (keys.contains(&key) && !is_a_use)
            || key.starts_with("extraObjects")
            || matches!(key, "extraDeploy" | "extraManifests" | "rawResources");
    });
    is_found
}
