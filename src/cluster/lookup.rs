//! Finds an object in the bundle, the facts or the rest of the input.

use foldhash::HashMap;

use super::{Cluster, Known, Surroundings};
use crate::manifest::{Bundle, Found, Kind, Object};

impl<'a> Surroundings<'a> {
    /// Whether the facts or the config describe the cluster well enough that an object of `kind` which
    /// they lack is likely absent.
    pub fn describes(&self, kind: Kind) -> bool {
        let Cluster { settings, facts, snapshots, .. } = self.cluster;
        if snapshots.is_empty() {
            return settings.is_some() || !facts.objects().is_empty();
        }
        snapshots.iter().any(|snapshot| snapshot.has_all(kind)) || facts.of_kind(kind).next().is_some()
    }

    /// Whether the facts show `object` to be in the cluster already.
    pub fn already_has(&self, object: &Object) -> bool {
        self.cluster.facts.definitions_of(object).next().is_some()
    }

    /// Whether the text of any file of the facts or the input passes `test`.
    pub fn any_file(&self, test: fn(&str) -> bool) -> bool {
        let layers = self.cluster.facts_and_input();
        let mut files =
            layers.into_iter().flat_map(|layer| layer.objects().chunk_by(Object::shares_file_with));
        files.any(|file| test(file[0].source().text()))
    }

    /// The object that `referrer` means by `name`: its bundle's, or else the cluster's.
    pub(super) fn own_or_live(&self, kind: Kind, name: &str, referrer: &Object) -> Option<&'a Object> {
        let own = self.bundle.resolve(kind, name, referrer);
        own.or_else(|| self.cluster.facts.resolve(kind, name, referrer)).one()
    }

    /// The classes of `kind` that are the default once the bundle is applied. `marks` are the
    /// annotations that say so.
    pub(super) fn marked_as_default(&self, kind: Kind, marks: &[&str]) -> Vec<&'a Object> {
        // An apply leaves alone a live annotation that it doesn't write.
        let is_overruled = |live: &&Object| {
            let mut namesakes = self.bundle.named(kind, live.name().unwrap_or_default());
            namesakes.any(|own| marks.iter().any(|key| own.annotation(key).is_written()))
        };
        self.caches.default_classes.get(kind, || {
            let live = self.cluster.facts.of_kind(kind).filter(|live| !is_overruled(live));
            without_copies(self.bundle.of_kind(kind).chain(live).filter(|class| is_marked(class, marks)))
                .collect()
        })
    }

    /// The definitions of a cluster-scoped object: the bundle's and the live one, which an apply merges.
    /// Failing those, its only definition elsewhere in the input.
    pub(super) fn cluster_wide(&self, kinds: &[Kind], name: &str, near: &Object) -> Known<Vec<&'a Object>> {
        let find = |one: &dyn Fn(Kind) -> Found<'a>| {
            kinds.iter().map(|kind| one(*kind)).fold(Found::Nothing, Found::and)
        };
        let named = |bundle: &'a Bundle| find(&|kind| bundle.one_named(kind, name));
        let own = find(&|kind| self.bundle.one_named_beside(kind, name, near)).or_else(|| named(self.bundle));
        match (own, named(&self.cluster.facts)) {
            (Found::Unsure, _) => Known::certain(Vec::new()),
            (Found::Nothing, Found::Nothing) => match named(&self.cluster.input).one() {
                Some(object) => {
                    Known::from_elsewhere(vec![object], object, &format!("the {}", object.kind()))
                }
                None => Known::certain(Vec::new()),
            },
            (own, live) => Known::certain(own.one().into_iter().chain(live.one()).collect()),
        }
    }

    /// Whether a snapshot has every object of `kind`.
    pub fn lists_all(&self, kind: Kind) -> bool {
        self.cluster.snapshots.iter().any(|snapshot| snapshot.has_all(kind))
    }
}

fn is_marked(object: &Object, marks: &[&str]) -> bool {
    marks.iter().any(|key| object.annotation(key).raw() == Some("true"))
}

/// `objects` less each that is an exact copy of the last one with its identity.
pub(super) fn without_copies<'o>(
    objects: impl Iterator<Item = &'o Object>,
) -> impl Iterator<Item = &'o Object> {
    let mut latest = HashMap::default();
    objects.filter(move |object| {
        latest.insert(object.identity(), *object).is_none_or(|earlier| {
            earlier.is_fragment() != object.is_fragment() || !earlier.node().same_value(object.node())
        })
    })
}
