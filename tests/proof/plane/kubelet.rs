//! An imitation kubelet. It runs no containers and makes no decisions: every bound pod becomes
//! Ready, and every terminating pod goes away.

use serde_json::{Value, json};

use super::{Api, path_of};

/// A Node as its kubelet would report it. What it doesn't state is plentiful.
pub fn as_ready_node(node: &Value) -> Value {
    let mut node = node.clone();
    let mut amounts = json!({"cpu": "1k", "memory": "16Ti", "ephemeral-storage": "16Ti", "pods": "110"});
    for stated in ["capacity", "allocatable"].iter().filter_map(|key| node["status"][key].as_object()) {
        amounts.as_object_mut().unwrap().extend(stated.clone());
    }
    node["status"] = json!({"capacity": amounts, "allocatable": amounts, "conditions": [{"type": "Ready", "status": "True"}]});
    if node["metadata"]["labels"]["kubernetes.io/hostname"].is_null() {
        node["metadata"]["labels"]["kubernetes.io/hostname"] = node["metadata"]["name"].clone();
    }
    node
}

/// It ends with the API server.
pub fn start(api: Api) {
    std::thread::spawn(move || {
        while let Ok(events) = api.watch("/api/v1/pods") {
            events.filter(|event| event["type"] != "DELETED").for_each(|event| tend(&api, &event["object"]));
        }
    });
}

fn tend(api: &Api, pod: &Value) {
    if pod["spec"]["nodeName"].is_null() {
        return;
    }
    // A failed write means that the pod is gone, or that a StatefulSet has reused its name.
    let uid = &pod["metadata"]["uid"];
    if !pod["metadata"]["deletionTimestamp"].is_null() {
        let _ = api.send(
            "DELETE",
            &path_of(pod),
            Some(&json!({"gracePeriodSeconds": 0, "preconditions": {"uid": uid}})),
        );
    } else if pod["status"]["phase"] == "Pending" {
        let since = &pod["metadata"]["creationTimestamp"];
        let conditions = ["PodScheduled", "Ready"]
            .map(|kind| json!({"type": kind, "status": "True", "lastTransitionTime": since}));
        let running =
            json!({"metadata": {"uid": uid}, "status": {"phase": "Running", "conditions": conditions}});
        let _ = api.send("PATCH", &format!("{}/status", path_of(pod)), Some(&running));
    }
}
