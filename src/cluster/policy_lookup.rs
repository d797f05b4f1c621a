//! What a Kyverno policy gets when it asks for other objects of the cluster.

use std::cell::Cell;

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use super::Surroundings;
use crate::kube::SnapshotHeader;
use crate::kube::cel::{Listing, Resources};
use crate::kube::defaults::stored;
use crate::kube::kinds;
use crate::kube::resources::{Resource, conventional_plural};
use crate::manifest::{Bundle, Object, group_of};

/// Controllers make these, so the files never hold them all.
const MADE_AT_RUN_TIME: [&str; 9] = [
    "pods",
    "replicasets",
    "jobs",
    "secrets",
    "configmaps",
    "endpoints",
    "endpointslices",
    "serviceaccounts",
    "persistentvolumeclaims",
];

/// The objects of a bundle, by their group and resource.
#[derive(Default)]
pub(super) struct ByResource(HashMap<(String, String), Vec<Object>>);

impl ByResource {
    fn of(bundle: &Bundle) -> Self {
        let mut all = Self::default();
        for object in bundle.objects() {
            let key = (object.group().to_owned(), Resource::of(object, bundle).plural);
            all.0.entry(key).or_default().push(object.clone());
        }
        all
    }
}

/// Answers the `resource.Get` and `resource.List` calls of one policy about one object.
pub struct PolicyLookup<'s, 'a> {
    pub cluster: &'s Surroundings<'a>,
    pub subject: &'s Object,
    pub own_namespace: Option<&'s str>,
    pub has_given_a_secret: Cell<bool>,
}

impl PolicyLookup<'_, '_> {
    /// The objects of `resource` that we can see, each once. The subject is left out, as it isn't stored yet.
    fn visible_objects(&self, api_version: &str, resource: &str, namespace: &str) -> Vec<&Object> {
        self.has_given_a_secret.update(|has| has || resource == "secrets");
        let Surroundings { cluster, bundle, caches, .. } = self.cluster;
        let [named, facts, input] = cluster
            .caches
            .by_resource
            .get_or_init(|| [&cluster.policy_files, &cluster.facts, &cluster.input].map(ByResource::of));
        let own = caches.by_resource.get_or_init(|| ByResource::of(bundle));
        // A deployed bundle shares its cluster with the rest of the input. Any other may be
        // one of many examples.
        let layers = [own, named, facts].into_iter().chain(bundle.deployed_by.is_some().then_some(input));
        let key = (group_of(api_version).to_owned(), resource.to_owned());
        let mut seen = HashSet::default();
        let is_wanted = |it: &&Object| {
            (namespace.is_empty() || it.namespace() == Some(namespace))
                && !it.has_identity_of(self.subject)
                && !bundle.are_alternatives(it, self.subject)
        };
        let all = layers.filter_map(|layer| layer.0.get(&key)).flatten().filter(is_wanted);
        all.filter(|it| seen.insert((it.namespace(), it.name()))).collect()
    }

    /// Whether [`Self::visible_objects`] are all that the cluster has. Either a snapshot says
    /// so, or the repository creates the namespace, defines others of the kind, and all that
    /// it deploys there was rendered.
    fn sees_all(&self, api_version: &str, resource: &str, namespace: &str) -> bool {
        let Surroundings { cluster, bundle, .. } = self.cluster;
        let mut complete = cluster.snapshots.iter().flat_map(|snapshot| &snapshot.complete);
        complete.any(|kind| conventional_plural(kind) == resource)
            || (bundle.deployed_by.is_some()
                && !MADE_AT_RUN_TIME.contains(&resource)
                && cluster.input.named(kinds::NAMESPACE, namespace).next().is_some()
                && !self.visible_objects(api_version, resource, "").is_empty()
                && self.cluster.has_rendered_all_in(Some(namespace)))
    }
}

/// The object as the API server returns it. A fragment, or an object that a snapshot has trimmed, becomes
/// a placeholder: we know only that it exists.
fn as_served(object: &Object) -> Value {
    let is_partial = object.is_fragment() || SnapshotHeader::has_trimmed(object);
    if is_partial {
        format!("{} ${{of which only a part is known}}", object.kind()).into()
    } else {
        stored(object)
    }
}

impl Resources for PolicyLookup<'_, '_> {
    fn own_namespace(&self) -> Option<&str> {
        self.own_namespace
    }

    fn has_given_a_secret(&self) -> bool {
        self.has_given_a_secret.get()
    }

    fn get(&self, api_version: &str, resource: &str, namespace: &str, name: &str) -> Option<Value> {
        let found = self
            .visible_objects(api_version, resource, namespace)
            .into_iter()
            .find(|it| it.name() == Some(name));
        let is_absent =
            || self.subject.name() != Some(name) && self.sees_all(api_version, resource, namespace);
        found.map(as_served).or_else(|| is_absent().then_some(Value::Null))
    }

    fn list(&self, api_version: &str, resource: &str, namespace: &str) -> Listing {
        Listing {
            items: self
                .visible_objects(api_version, resource, namespace)
                .into_iter()
                .map(as_served)
                .collect(),
            is_complete: self.sees_all(api_version, resource, namespace),
        }
    }
}
