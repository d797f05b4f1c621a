//! Whether anything in view provides an object that another names.

use foldhash::HashSet;

use super::{Cluster, Surroundings};
use crate::kube::links::{Link, Products, exists_unasked};
use crate::kube::{config_data, kinds};
use crate::manifest::{Bundle, Found, Kind, Object};

impl<'a> Surroundings<'a> {
    /// Whether a controller may create the object, or write into it.
    pub(super) fn may_produce(&self, kind: Kind, name: &str, namespace: Option<&str>) -> bool {
        let Cluster { facts, input, caches, .. } = self.cluster;
        let products =
            caches.products.get_or_init(|| Products::of(input.objects().iter().chain(facts.objects())));
        products.may_include(kind, name, namespace)
    }

    /// Whether the input defines what `link` names, or something makes it.
    pub fn may_provide(&self, link: &Link) -> bool {
        may_define(&self.cluster.input, link)
            || exists_unasked(link.kind, link.target())
            || self.may_produce(link.kind, link.target(), link.namespace)
    }

    /// Whether anything in the input may be the object that `referrer` means by `name`.
    pub fn input_may_provide(&self, kind: Kind, name: &str, referrer: &Object) -> bool {
        !matches!(self.cluster.input.resolve(kind, name, referrer), Found::Nothing)
    }

    pub fn has_live(&self, link: &Link) -> bool {
        may_define(&self.cluster.facts, link)
    }

    /// The bundle's ConfigMap or Secret of this name, if what it holds is all that it will hold.
    pub fn complete_data(&self, kind: Kind, name: &str, referrer: &Object) -> Option<&'a Object> {
        let object = self.bundle.resolve(kind, name, referrer).one()?;
        let keys = |object| config_data::keys(object).collect::<HashSet<_>>();
        let live = self.cluster.facts.resolve(kind, name, referrer).one();
        let has_more_live = live.is_some_and(|live| {
            self.caches.has_more_live.get((object.key(), live.key()), || !keys(live).is_subset(&keys(object)))
        });
        let is_open = config_data::is_filled_in_later(object)
            || has_more_live
            || object.varies_with_the_cluster()
            || self.bundle.are_alternatives(object, referrer)
            || (kind == kinds::SECRET && self.may_produce(kind, name, object.namespace()));
        (!is_open).then_some(object)
    }
}

fn may_define(layer: &Bundle, link: &Link) -> bool {
    layer.named_in(link.kind, link.target(), link.namespace).next().is_some()
}
