//! Cuts a live object down to what is safe to commit, and the same from run to run.

use serde_json::{Map, Value};

use super::kinds::Recorded;
use super::metadata;
use crate::kube::admission::Injectors;

const IDENTITY: &[&str] = &["apiVersion", "metadata.name", "metadata.namespace"];

/// Taints that tell of a node's present state, and go away by themselves.
const PASSING_TAINTS: &[&str] = &[
    "DeletionCandidateOfClusterAutoscaler",
    "ToBeDeletedByClusterAutoscaler",
    "ebs.csi.aws.com/agent-not-ready",
    "efs.csi.aws.com/agent-not-ready",
    "karpenter.sh/disrupted",
    "karpenter.sh/disruption",
    "karpenter.sh/unregistered",
    "node.cilium.io/agent-not-ready",
    "node.cloudprovider.kubernetes.io/shutdown",
    "node.cloudprovider.kubernetes.io/uninitialized",
    "node.kubernetes.io/disk-pressure",
    "node.kubernetes.io/memory-pressure",
    "node.kubernetes.io/network-unavailable",
    "node.kubernetes.io/not-ready",
    "node.kubernetes.io/pid-pressure",
    "node.kubernetes.io/unreachable",
    // It only repeats spec.unschedulable, a moment later.
    "node.kubernetes.io/unschedulable",
];

/// Keeps only the recorded fields of `live`, which must have a name.
pub fn object(live: &Value, kind: &Recorded, injectors: Injectors) -> Value {
    let mut live = live.clone();
    if let Some(Value::Array(taints)) = live.pointer_mut("/spec/taints") {
        taints.retain(|taint| !taint["key"].as_str().is_some_and(|key| PASSING_TAINTS.contains(&key)));
        taints.sort_by_cached_key(|taint| ["key", "effect"].map(|key| taint[key].to_string()));
    }
    let mut kept = pick(&live, &[IDENTITY, kind.fields].concat()).unwrap_or_default();
    kept["kind"] = kind.name.into();
    metadata::hide_addresses(&mut kept["metadata"]);
    let annotations = metadata::annotations(&live["metadata"], kind, injectors);
    if !annotations.is_empty() {
        kept["metadata"]["annotations"] = annotations.into();
    }
    kept
}

/// What `paths` reach in `value`, if anything.
fn pick(value: &Value, paths: &[&str]) -> Option<Value> {
    match value {
        Value::Array(items) => {
            let kept: Vec<_> = items.iter().filter_map(|item| pick(item, paths)).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        Value::Object(entries) => {
            let entry = |(key, value): (&String, &Value)| {
                let below = paths.iter().filter_map(|path| path.strip_prefix(key)?.strip_prefix('.'));
                let kept = if paths.contains(&key.as_str()) {
                    value.clone()
                } else {
                    pick(value, &below.collect::<Vec<_>>())?
                };
                Some((key.clone(), kept))
            };
            let kept: Map<_, _> = entries.iter().filter_map(entry).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        _ => None,
    }
}
