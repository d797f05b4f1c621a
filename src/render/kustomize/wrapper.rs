//! The kustomization that a deployer's spec implies, written out so that Kustomize can build it.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::discover::kustomization::{Kustomization, Use};

/// The keys that a deployer shares with a kustomization, and that can change a verdict.
pub const SHARED_KEYS: [&str; 9] = [
    "images",
    "commonMetadata",
    "patches",
    "namePrefix",
    "nameSuffix",
    "replicas",
    "commonLabels",
    "commonAnnotations",
    "namespace",
];

/// As JSON, with each path as `locate` gives it.
pub fn text(implied: &Kustomization, locate: impl Fn(&Path) -> PathBuf) -> String {
    let copied = |key: &&str| Some(((*key).to_owned(), implied.field(key)?.deserialize()?));
    let mut wrapper: Map<_, _> = SHARED_KEYS.iter().filter_map(copied).collect();
    for entry in items(&mut wrapper, "images") {
        *entry = image(entry);
    }
    // A deployer's patch is always inline; a path here would be read without our checks.
    for patch in items(&mut wrapper, "patches").filter_map(Value::as_object_mut) {
        patch.retain(|key, _| matches!(key.as_str(), "patch" | "target" | "options"));
    }
    if let Some(common) = wrapper.remove("commonMetadata") {
        wrapper.insert("transformers".to_owned(), transformers(&common));
    }
    if let Some(namespace) = implied.namespace() {
        wrapper.insert("namespace".to_owned(), namespace.into());
    }
    for (key, used_as) in [("resources", Use::Resource), ("components", Use::Component)] {
        let paths = implied.paths(used_as).map(|path| locate(path).to_string_lossy().into_owned());
        wrapper.insert(key.to_owned(), paths.collect());
    }
    Value::Object(wrapper).to_string()
}

fn items<'a>(map: &'a mut Map<String, Value>, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    map.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Argo CD writes an entry of `images` as `kustomize edit set image` takes it: `old=new:tag`.
fn image(entry: &Value) -> Value {
    let Some(text) = entry.as_str() else { return entry.clone() };
    let (old, new) = text.split_once('=').map_or((None, text), |(old, new)| (Some(old), new));
    let (new, digest) = new.split_once('@').map_or((new, None), |(rest, digest)| (rest, Some(digest)));
    let tagged = new.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'));
    let (name, tag) = tagged.map_or((new, None), |(name, tag)| (name, Some(tag)));
    json!({"name": old.unwrap_or(name), "newName": name, "newTag": tag, "digest": digest})
}

/// Flux puts `commonMetadata` on each object's own metadata, and not on its templates.
fn transformers(common: &Value) -> Value {
    let transformer = |(key, kind): (&str, &str)| {
        let fields = json!([{"path": format!("metadata/{key}"), "create": true}]);
        let values = common.get(key).filter(|values| values.is_object())?;
        let config = json!({"apiVersion": "builtin", "kind": kind, "metadata": {"name": key}, key: values, "fieldSpecs": fields});
        serde_yaml::to_string(&config).ok()
    };
    [("labels", "LabelTransformer"), ("annotations", "AnnotationsTransformer")]
        .into_iter()
        .filter_map(transformer)
        .collect()
}
