//! Moves a stray key to the pod.

use serde_json::{Value, json};

use crate::finding::{Change, Remedy};
use crate::kube::admission::Stray;
use crate::kube::workload::Workload;
use crate::manifest::Field;

pub fn moved(workload: &Workload, metadata: Field, stray: &Stray) -> Remedy {
    let (pod, map) = (workload.pod, metadata.get(stray.map));
    let mut added = json!({stray.home.map: {stray.key: stray.value}});
    // A label that is already there may be selected by something, so it stays.
    let mut leaving = Vec::from_iter((stray.map == "annotations").then_some(stray.field));
    // The injector's settings go with it, or the pod would be injected without them.
    let prefix = stray.key.split_inclusive('/').next().unwrap_or_default();
    for (key, field) in metadata.get("annotations").entries() {
        if key != stray.key && key.starts_with(prefix) && !pod.annotation(key).is_written() {
            added["annotations"][key] = field.deserialize().unwrap_or(Value::Null);
            leaving.extend((stray.map == "annotations").then_some(field));
        }
    }
    if !leaving.is_empty() && leaving.len() == map.entries().count() {
        leaving = vec![map];
    }
    let remedy = Remedy::safe(format!("put it in the pod's {}", stray.home.map)).merge(pod.metadata, added);
    leaving.into_iter().fold(remedy, |remedy, field| remedy.with(field, Change::Remove))
}
