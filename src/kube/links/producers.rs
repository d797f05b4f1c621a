//! Objects that no manifest defines, as a controller or the cluster itself creates them.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use serde::Deserialize;

use super::LONGEST_NAME;
use crate::kube::kinds;
use crate::manifest::{Field, Kind, Object, is_placeholder};
use crate::text::wildcard_match;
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
    named: Option<String>,
    #[serde(default)]
    everywhere: bool,
}

static PRODUCERS: LazyLock<Vec<Producer>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/producers.yaml")));

/// What every cluster, or every namespace of some, has unasked.
const BUILT_IN: [(Kind, &[&str]); 5] = [
    (kinds::SERVICE_ACCOUNT, &["default", "builder", "deployer"]),
    (kinds::CONFIG_MAP, &["kube-root-ca.crt", "openshift-service-ca.crt", "istio-ca-root-cert"]),
    (kinds::SERVICE, &["kubernetes"]),
    (kinds::ROLE, &["extension-apiserver-authentication-reader", "system:*"]),
    (kinds::CLUSTER_ROLE, &["admin", "cluster-admin", "cluster-reader", "edit", "view", "system:*"]),
];

pub fn exists_unasked(kind: Kind, name: &str) -> bool {
    BUILT_IN.iter().any(|(own, names)| *own == kind && names.iter().any(|own| wildcard_match(own, name)))
}

impl Producer {
    fn names(&self, object: &Object) -> Vec<String> {
        let annotated = |pattern: &String| {
            let mut annotations = object.at("metadata.annotations").entries();
            annotations.find(|(key, _)| wildcard_match(pattern, key)).map(|(_, value)| value)
        };
        if self.when.as_ref().is_some_and(|pattern| annotated(pattern).is_none()) {
            return Vec::new();
        }
        let written = self.at.iter().flat_map(|path| each_at(object.root(), path));
        let written = written.chain(self.annotation.as_ref().and_then(annotated)).filter_map(Field::raw);
        let names: Vec<_> = written.map(str::to_owned).collect();
        let derived = self.named.as_ref().zip(object.name()).filter(|_| names.is_empty());
        derived.map_or(names, |(pattern, own)| vec![pattern.replace("{}", own)])
    }
}

fn each_at<'a>(root: Field<'a>, path: &str) -> Vec<Field<'a>> {
    path.split('.').fold(vec![root], |fields, key| {
        fields.into_iter().flat_map(|field| field.items().chain([field])).map(|item| item.get(key)).collect()
    })
}

/// The namespaces that something is made in. `None` may be any.
type Homes = HashSet<Option<String>>;

/// What a set of objects gets made, by kind and name. A name that ends in `*` is a prefix.
#[derive(Default)]
pub struct Products(HashMap<(&'static str, String), Homes>);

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
                let home = object.namespace().filter(|_| !producer.everywhere);
                for name in producer.names(object) {
                    producer.makes.iter().for_each(|kind| products.add(kind, name.clone(), home));
                }
            }
            let templates = object.at("spec.volumeClaimTemplates").items();
            for template in templates.filter_map(|template| template.at("metadata.name").raw()) {
                let name = format!("{template}-{}-*", object.name().unwrap_or_default());
                products.add(kinds::PERSISTENT_VOLUME_CLAIM.name, name, object.namespace());
            }
        }
        products
    }

    fn add(&mut self, kind: &'static str, name: String, home: Option<&str>) {
        let home = home.filter(|name| !is_placeholder(name));
        self.0.entry((kind, name)).or_default().insert(home.map(str::to_owned));
    }

    pub fn may_include(&self, kind: Kind, name: &str, namespace: Option<&str>) -> bool {
        let prefixes =
            (1..=name.len().min(LONGEST_NAME)).filter_map(|end| Some(format!("{}*", name.get(..end)?)));
        let mut homes = prefixes.chain([name.to_owned()]).filter_map(|name| self.0.get(&(kind.name, name)));
        let wanted = namespace.filter(|name| !is_placeholder(name)).map(str::to_owned);
        homes.any(|homes| wanted.is_none() || homes.contains(&wanted) || homes.contains(&None))
    }
}
