//! A deployer's settings that Kustomize spells another way.

use serde_json::{Value, json};

/// Argo CD writes an entry of `images` as `kustomize edit set image` takes it: `old=new:tag`.
pub fn image(entry: &Value) -> Value {
    let Some(text) = entry.as_str() else { return entry.clone() };
    let (old, new) = text.split_once('=').map_or((None, text), |(old, new)| (Some(old), new));
    let (new, digest) = new.split_once('@').map_or((new, None), |(rest, digest)| (rest, Some(digest)));
    let tagged = new.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'));
    let (name, tag) = tagged.map_or((new, None), |(name, tag)| (name, Some(tag)));
    json!({"name": old.unwrap_or(name), "newName": name, "newTag": tag, "digest": digest})
}

/// Flux puts `commonMetadata` on each object's own metadata, and not on its templates.
pub fn transformers(common: &Value) -> Value {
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
