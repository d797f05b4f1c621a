//! Finds the LimitRanges and quotas of a namespace.

use std::collections::BTreeMap;

use super::Surroundings;
use super::lookup::without_copies;
use crate::kube::allowance::{LimitRanges, NamespaceLimits};
use crate::kube::kinds;
use crate::manifest::{Bundle, Found, Kind, Object};

/// The LimitRanges and quotas of one bundle, by kind.
pub(super) struct Allowances(BTreeMap<&'static str, ByNamespace>);

#[derive(Default)]
struct ByNamespace {
    all: Vec<Object>,
    /// The key is empty for an omitted namespace.
    written_in: BTreeMap<String, Vec<Object>>,
    /// The objects whose namespace is omitted or a placeholder.
    anywhere: Vec<Object>,
    /// `written_in` without the objects that have conflicting definitions, and with one entry for each other.
    unambiguous_in: BTreeMap<String, Vec<Object>>,
}

impl Allowances {
    fn of(bundle: &Bundle) -> Self {
        Self(
            [kinds::LIMIT_RANGE, kinds::RESOURCE_QUOTA]
                .map(|kind| (kind.name, ByNamespace::of(bundle, kind)))
                .into(),
        )
    }
}

impl ByNamespace {
    fn of(bundle: &Bundle, kind: Kind) -> Self {
        let mut index = Self::default();
        let mut by_identity: BTreeMap<_, Vec<&Object>> = BTreeMap::new();
        for object in without_copies(bundle.of_kind(kind)) {
            let namespace = object.namespace().unwrap_or_default();
            by_identity.entry((namespace, object.name())).or_default().push(object);
            index.all.push(object.clone());
            index.written_in.entry(namespace.to_owned()).or_default().push(object.clone());
            index.anywhere.extend(object.known_namespace().is_none().then(|| object.clone()));
        }
        for ((namespace, _), definitions) in by_identity {
            let settled = Found::among(definitions).one().cloned();
            index.unambiguous_in.entry(namespace.to_owned()).or_default().extend(settled);
        }
        index
    }

    fn possible_for(&self, object: &Object) -> [&[Object]; 2] {
        match object.known_namespace() {
            Some(name) => [listed(&self.written_in, name), &self.anywhere],
            None => [&self.all, &[]],
        }
    }
}

fn listed<'m>(map: &'m BTreeMap<String, Vec<Object>>, namespace: &str) -> &'m [Object] {
    map.get(namespace).map_or(&[], Vec::as_slice)
}

impl Surroundings<'_> {
    /// The LimitRanges of `object`'s namespace, which give its containers their default requests and limits.
    pub fn limit_ranges(&self, object: &Object) -> LimitRanges<'_> {
        LimitRanges(self.limits_of_kind(kinds::LIMIT_RANGE, object))
    }

    pub fn quotas(&self, object: &Object) -> NamespaceLimits<'_> {
        self.limits_of_kind(kinds::RESOURCE_QUOTA, object)
    }

    /// The bundle's objects and the live ones are in force; the bundle's replace live ones of the same
    /// name. Those elsewhere in the input are only possible.
    fn limits_of_kind(&self, kind: Kind, object: &Object) -> NamespaceLimits<'_> {
        let cluster = self.cluster;
        let [facts, input] =
            cluster.caches.allowances.get_or_init(|| cluster.facts_and_input().map(Allowances::of));
        let own = self.caches.allowances.get_or_init(|| Allowances::of(self.bundle));
        let [own, facts, input] = [own, facts, input].map(|layer| &layer.0[kind.name]);
        let namespace = object.namespace().unwrap_or_default();
        let is_replaced =
            |live: &Object| listed(&own.written_in, namespace).iter().any(|new| new.name() == live.name());
        let live = object.known_namespace().map_or(&[][..], |name| listed(&facts.unambiguous_in, name));
        let in_force = listed(&own.unambiguous_in, namespace)
            .iter()
            .chain(live.iter().filter(|live| !is_replaced(live)));
        let possible = [own, facts, input].into_iter().flat_map(|index| index.possible_for(object));
        NamespaceLimits { in_force: in_force.collect(), possible: possible.collect() }
    }
}
