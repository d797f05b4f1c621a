//! One object on its way through a build, with the names that it has gone by.

use std::fmt;
use std::sync::Arc;

use super::tables::kinds;
use crate::manifest::Place;
use crate::render::value::{Shape, Tag, Value};

/// Stands for the namespace of a cluster-scoped object. It is no valid name, so no real one equals it.
pub const NO_NAMESPACE: &str = "_non_namespaceable_";

#[derive(Clone)]
pub struct Resource {
    pub value: Value,
    pub history: History,
    /// The `vars` that read it.
    pub vars: Vec<Arc<str>>,
    /// Whether a step that may have changed the resource was skipped, or failed.
    pub is_fragment: bool,
    /// Whether the root's own `openapi` says that the kind is cluster-scoped.
    pub is_global_by_schema: bool,
}

/// A resource's former names. Kustomize keeps these in annotations, so a patch that drops the annotations
/// loses them.
#[derive(Clone, Default)]
pub struct History {
    former: Vec<Arc<Former>>,
    pub prefixes: Vec<Arc<str>>,
    pub suffixes: Vec<Arc<str>>,
    pub is_generated: bool,
    pub needs_hash: bool,
    pub is_from_a_chart: bool,
}

struct Former {
    kind: String,
    name: String,
    namespace: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id<'a> {
    pub group: &'a str,
    pub version: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
    /// `default` if it names none, and [`NO_NAMESPACE`] if it can have none.
    pub namespace: &'a str,
}

pub fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

pub fn or_default(namespace: &str) -> &str {
    if namespace.is_empty() { "default" } else { namespace }
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.former.is_empty() && !self.is_generated && !self.is_from_a_chart
    }
}

impl Resource {
    pub fn new(value: Value) -> Self {
        Self {
            value,
            history: History::default(),
            vars: Vec::new(),
            is_fragment: false,
            is_global_by_schema: false,
        }
    }

    pub fn kind(&self) -> &str {
        self.value.text_of("kind")
    }

    pub fn gvk(&self) -> [&str; 3] {
        let (group, version) = split_api_version(self.value.text_of("apiVersion"));
        [group, version, self.kind()]
    }

    pub fn metadata(&self, key: &str) -> Option<&Value> {
        self.value.get("metadata")?.get(key)
    }

    pub fn metadata_mut(&mut self, key: &str) -> Option<&mut Value> {
        self.metadata(key)?;
        self.value.get_mut("metadata")?.get_mut(key)
    }

    pub fn name(&self) -> &str {
        self.value.get("metadata").map_or("", |metadata| metadata.text_of("name"))
    }

    /// As it is written.
    pub fn namespace(&self) -> &str {
        self.value.get("metadata").map_or("", |metadata| metadata.text_of("namespace"))
    }

    /// Copies `value`, the resource's field at `path`. A copy of a Secret's data stays marked as secret.
    pub fn copy_out(&self, value: &Value, path: &[String]) -> Value {
        let mut copy = value.clone();
        if self.kind() == "Secret" && path.first().is_some_and(|key| key == "data" || key == "stringData") {
            copy.mark_secret();
        }
        copy
    }

    pub fn name_place(&self) -> &Place {
        &self.metadata("name").unwrap_or(&self.value).place
    }

    pub fn id(&self) -> Id<'_> {
        let [group, version, kind] = self.gvk();
        let is_global = kinds::is_cluster_scoped(group, version, kind).unwrap_or(self.is_global_by_schema);
        let namespace = if is_global { NO_NAMESPACE } else { or_default(self.namespace()) };
        Id { group, version, kind, name: self.name(), namespace }
    }

    /// Oldest first.
    pub fn former_ids(&self) -> impl Iterator<Item = Id<'_>> {
        let [group, version, _] = if self.history.former.is_empty() { [""; 3] } else { self.gvk() };
        let former = self.history.former.iter();
        former.map(move |it| Id { group, version, kind: &it.kind, name: &it.name, namespace: &it.namespace })
    }

    pub fn original_id(&self) -> Id<'_> {
        self.former_ids().next().unwrap_or_else(|| self.id())
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<'_>> {
        self.former_ids().chain([self.id()])
    }

    pub fn has_gone_by(&self, name: &str) -> bool {
        self.name() == name || self.history.former.iter().any(|former| former.name == name)
    }

    /// Whether it has, or once had, the identity that `other` has now.
    pub fn answers_to(&self, other: Id) -> bool {
        let is_other = |id: Id| {
            id == other || (self.is_global_by_schema && id == Id { namespace: NO_NAMESPACE, ..other })
        };
        self.has_gone_by(other.name) && self.ids().any(is_other)
    }

    /// To be called before its kind, name or namespace may change.
    pub fn remember_id(&mut self) {
        let Id { kind, name, namespace, .. } = self.id();
        let former = Former { kind: kind.to_owned(), name: name.to_owned(), namespace: namespace.to_owned() };
        self.history.former.push(Arc::new(former));
        if let Some(null) = self.metadata("annotations").filter(|it| it.is_null()) {
            self.set_metadata("annotations", Some(Value::empty(Shape::Map, null.place.clone())));
        }
    }

    /// With `None`, takes the entry out.
    pub fn set_metadata(&mut self, key: &str, value: Option<Value>) {
        let place = self.value.place.clone();
        match (self.value.get_or_create("metadata", Shape::Map, &place), value) {
            (Some(metadata), Some(value)) => metadata.set(key, value),
            (Some(metadata), None) => drop(metadata.remove(key)),
            (None, _) => {}
        }
    }

    pub fn annotation(&self, key: &str) -> Option<&Value> {
        self.metadata("annotations")?.get(key)
    }

    /// Makes the labels or the annotations a mapping of strings, as Kustomize does whenever it sets one.
    /// `edit` gets their entries, of which a later one wins.
    pub fn edit_pairs(&mut self, key: &str, edit: impl FnOnce(&mut Vec<(Arc<str>, Value)>)) {
        let old = self.metadata(key);
        let place = old.unwrap_or(&self.value).place.clone();
        let mut pairs = old.map(pairs_of).unwrap_or_default();
        edit(&mut pairs);
        if old.is_some() {
            self.set_metadata(key, None);
        }
        if !pairs.is_empty() {
            self.set_metadata(key, Some(map_of(pairs, place)));
        }
    }
}

pub fn pairs_of(map: &Value) -> Vec<(Arc<str>, Value)> {
    let as_string = |value: &Value| value.derived(value.text(), Some(Tag::Text), value.place.clone());
    map.entries().iter().map(|entry| (entry.key.clone(), as_string(&entry.value))).collect()
}

/// Of pairs with one key, the last counts.
pub fn map_of(pairs: Vec<(Arc<str>, Value)>, place: Place) -> Value {
    let mut map = Value::empty(Shape::Map, place);
    let sorted: std::collections::BTreeMap<_, _> = pairs.into_iter().collect();
    sorted.into_iter().for_each(|(key, value)| map.add(key, value));
    map
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.namespace() {
            "" => write!(f, "{} {}", self.kind(), self.name()),
            namespace => write!(f, "{} {namespace}/{}", self.kind(), self.name()),
        }
    }
}
