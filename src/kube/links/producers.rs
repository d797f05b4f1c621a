//! Objects that no manifest defines, as a controller or the cluster itself creates them.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use super::{LONGEST_NAME, each_at, has_key_below};
use crate::kube::kinds;
use crate::manifest::{Field, Kind, Object, Place, is_placeholder};
use crate::text::{OneOrMany, wildcard_match};
use crate::yaml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Producer {
    kind: String,
    group: String,
    when: Option<String>,
    makes: Vec<String>,
    #[serde(default)]
    at: Vec<String>,
    annotation: Option<String>,
    #[serde(default)]
    named: OneOrMany,
    #[serde(default)]
    everywhere: bool,
}

static PRODUCERS: LazyLock<Vec<Producer>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/producers.yaml")));

/// The objects that every cluster has, or that some platforms put in every namespace.
const BUILT_IN: [(Kind, &[&str]); 6] = [
    (kinds::SERVICE_ACCOUNT, &["default", "builder", "deployer"]),
    (kinds::CONFIG_MAP, &["kube-root-ca.crt", "openshift-service-ca.crt", "istio-ca-root-cert"]),
    (kinds::SERVICE, &["kubernetes", "kube-dns"]),
    (kinds::PRIORITY_CLASS, &["system-cluster-critical", "system-node-critical"]),
    (kinds::ROLE, &["extension-apiserver-authentication-reader", "system:*"]),
    (kinds::CLUSTER_ROLE, &["admin", "cluster-admin", "cluster-reader", "edit", "view", "system:*"]),
];

pub fn exists_by_default(kind: Kind, name: &str) -> bool {
    BUILT_IN.iter().any(|(own, names)| *own == kind && names.iter().any(|own| wildcard_match(own, name)))
}

/// The annotations with which a replicator copies a Secret or a ConfigMap to other namespaces.
const REPLICATED: [&str; 3] =
    ["reflector.*/reflection-auto-enabled", "replicator.*/replicate-to*", "kubed.appscode.com/sync"];

fn is_replicated(object: &Object) -> bool {
    has_key_below(object, |key| key.contains('/') && REPLICATED.iter().any(|it| wildcard_match(it, key)))
}

impl Producer {
    /// Each name, with the field that it comes from.
    fn names<'a>(&self, object: &'a Object) -> Vec<(String, Field<'a>)> {
        let annotated = |pattern: &String| {
            let mut annotations = object.at("metadata.annotations").entries();
            annotations.find(|(key, _)| wildcard_match(pattern, key)).map(|(_, value)| value)
        };
        if self.when.as_ref().is_some_and(|pattern| annotated(pattern).is_none()) {
            return Vec::new();
        }
        let written = self.at.iter().flat_map(|path| each_at(object.root(), path));
        let written = written.chain(self.annotation.as_ref().and_then(annotated));
        let names: Vec<_> = written.filter_map(|field| Some((field.raw()?.to_owned(), field))).collect();
        let derived =
            |pattern: &str| Some((pattern.replace("{}", object.name()?), object.at("metadata.name")));
        if names.is_empty() { self.named.iter().filter_map(derived).collect() } else { names }
    }
}

/// An object that a controller creates.
pub struct Product {
    /// It is a prefix if it ends in `*`.
    pub name: String,
    /// `None` may be any.
    pub namespace: Option<String>,
    /// The producer's field that gives the name.
    pub place: Place,
}

/// Positions in a kind's list of products.
type ByNamespace = HashMap<Option<String>, Vec<usize>>;

/// The objects that controllers create from a set of objects.
#[derive(Default)]
pub struct Products {
    by_kind: HashMap<&'static str, Vec<Product>>,
    by_name: HashMap<(&'static str, String), ByNamespace>,
}

impl Products {
    pub fn of<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut products = Self::default();
        let mut by_type: HashMap<_, Vec<_>> = HashMap::default();
        for object in objects {
            let is_of_type = |it: &&Producer| {
                wildcard_match(&it.kind, object.kind()) && wildcard_match(&it.group, object.group())
            };
            let producers = by_type.entry((object.group(), object.kind()));
            for producer in producers.or_insert_with(|| PRODUCERS.iter().filter(is_of_type).collect()).iter()
            {
                for (name, field) in producer.names(object) {
                    let home = object.namespace().filter(|_| !producer.everywhere && !is_replicated(object));
                    producer.makes.iter().for_each(|kind| products.add(kind, name.clone(), home, field));
                }
            }
            let data = [kinds::SECRET, kinds::CONFIG_MAP].into_iter().find(|kind| object.is(*kind));
            if let Some((kind, name)) = data.filter(|_| is_replicated(object)).zip(object.name()) {
                products.add(kind.name, name.to_owned(), None, object.at("metadata.name"));
            }
            for field in object.at("spec.volumeClaimTemplates").items().map(|it| it.at("metadata.name")) {
                let name =
                    format!("{}-{}-*", field.raw().unwrap_or_default(), object.name().unwrap_or_default());
                products.add(kinds::PERSISTENT_VOLUME_CLAIM.name, name, object.namespace(), field);
            }
        }
        products
    }

    fn add(&mut self, kind: &'static str, name: String, home: Option<&str>, field: Field) {
        let namespace = home.filter(|name| !is_placeholder(name)).map(str::to_owned);
        let list = self.by_kind.entry(kind).or_default();
        self.by_name
            .entry((kind, name.clone()))
            .or_default()
            .entry(namespace.clone())
            .or_default()
            .push(list.len());
        list.push(Product { name, namespace, place: field.place() });
    }

    pub fn of_kind(&self, kind: Kind) -> &[Product] {
        self.by_kind.get(kind.name).map_or(&[], Vec::as_slice)
    }

    /// The products that may be the object `name`.
    pub fn matching(
        &self,
        kind: Kind,
        name: &str,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &Product> {
        let prefixes =
            (1..=name.len().min(LONGEST_NAME)).filter_map(|end| Some(format!("{}*", name.get(..end)?)));
        let homes =
            prefixes.chain([name.to_owned()]).filter_map(move |name| self.by_name.get(&(kind.name, name)));
        let wanted = namespace.filter(|name| !is_placeholder(name)).map(str::to_owned);
        let lists = homes.flat_map(move |homes| {
            let everywhere = wanted.is_none().then(|| homes.values()).into_iter().flatten();
            let there =
                wanted.is_some().then(|| [homes.get(&wanted), homes.get(&None)]).into_iter().flatten();
            everywhere.chain(there.flatten())
        });
        lists.flatten().map(move |position| &self.of_kind(kind)[*position])
    }
}
