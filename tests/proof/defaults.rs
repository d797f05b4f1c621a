//! Keeps true the recorded answers that the unit tests of `kube::defaults` compare with.

use serde_json::Value;

use crate::plane::{Plane, wait_for};
use crate::support::case::project_path;
use crate::trial::objects;

const POD_MAKERS: [&str; 5] = ["Deployment", "StatefulSet", "DaemonSet", "ReplicationController", "Job"];
const JOB_LABELS: &str =
    "job-name controller-uid batch.kubernetes.io/job-name batch.kubernetes.io/controller-uid";
const HASH_LABELS: &str = "pod-template-hash controller-revision-hash pod-template-generation controller-uid batch.kubernetes.io/controller-uid";

fn remove(object: &mut Value, pointer: &str, keys: &str) {
    if let Some(map) = object.pointer_mut(pointer).and_then(Value::as_object_mut) {
        map.retain(|key, _| !keys.split(' ').any(|own| own == key));
    }
}

/// Takes out the items that `is_added`, and the list if that empties it.
fn remove_items(holder: &mut Value, key: &str, is_added: fn(&Value) -> bool) {
    let Some(items) = holder.get_mut(key).and_then(Value::as_array_mut) else { return };
    items.retain(|item| !is_added(item));
    if items.is_empty() {
        remove(holder, "", key);
    }
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|_, entry| !entry.is_null());
            map.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

/// Without what only a cluster can supply, which the model leaves out.
fn portable(mut object: Value) -> Value {
    drop_nulls(&mut object);
    remove(&mut object, "", "status");
    remove(
        &mut object,
        "/metadata",
        "uid resourceVersion generation creationTimestamp managedFields ownerReferences finalizers",
    );
    match object["kind"].as_str().unwrap() {
        "Service" => remove(&mut object, "/spec", "clusterIP clusterIPs ipFamilies ipFamilyPolicy"),
        "DaemonSet" => remove(&mut object, "/metadata", "annotations"),
        "Pod" => undo_admission(&mut object["spec"]),
        "Job" => {
            remove(&mut object, "/spec", "selector");
            for metadata in ["/metadata", "/spec/template/metadata"] {
                remove(&mut object, &format!("{metadata}/labels"), JOB_LABELS);
                if object.pointer(metadata).unwrap()["labels"] == serde_json::json!({}) {
                    remove(&mut object, metadata, "labels");
                }
            }
        }
        _ => {}
    }
    object
}

fn undo_admission(spec: &mut Value) {
    let is_token = |item: &Value| item["name"].as_str().unwrap().starts_with("kube-api-access-");
    remove(spec, "", "priority preemptionPolicy nodeName serviceAccount serviceAccountName");
    remove_items(spec, "tolerations", |toleration| toleration["tolerationSeconds"] == 300);
    remove_items(spec, "volumes", is_token);
    for list in ["containers", "initContainers"] {
        for container in spec.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            remove_items(container, "volumeMounts", is_token);
        }
    }
}

/// The pod that the controller makes, with placeholders for what it generates.
fn first_pod(plane: &Plane, workload: &Value) -> Value {
    plane.api.create(workload).unwrap();
    let name = workload["metadata"]["name"].as_str().unwrap();
    let path = format!("/api/v1/namespaces/shop/pods?labelSelector=app%3D{name}");
    let mut pod = portable(wait_for("a pod", || plane.api.list(&path).pop()).unwrap());
    for label in HASH_LABELS.split(' ') {
        if let Some(value) = pod["metadata"]["labels"].get_mut(label) {
            *value = format!("${{{label}}}").into();
        }
    }
    match workload["kind"].as_str().unwrap() {
        "Deployment" => pod["metadata"]["generateName"] = format!("{name}-${{suffix}}-").into(),
        "DaemonSet" => remove(&mut pod, "/spec", "affinity"),
        _ => {}
    }
    if workload["kind"] != "StatefulSet" {
        remove(&mut pod, "/metadata", "name");
    }
    pod
}

fn assert_recorded(name: &str, answers: impl Iterator<Item = Value>) {
    let path = project_path(&format!("tests/proof/{name}"));
    let text: String = answers.map(|answer| format!("{answer}\n")).collect();
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(&path, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), text, "INSTA_UPDATE=always records {name} anew");
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn the_recorded_defaults_are_the_servers() {
    let plane = Plane::start();
    plane.api.ensure_namespace("shop");
    let sparse = objects(include_str!("sparse_objects.yaml"));
    let all = [objects(include_str!("valid_objects.yaml")), sparse.clone()].concat();
    assert_recorded(
        "stored_objects.jsonl",
        all.iter().map(|object| portable(plane.api.dry_run(object).unwrap())),
    );

    plane.api.create(&objects("{apiVersion: v1, kind: Node, metadata: {name: node-a}}")[0]).unwrap();
    let makers = sparse.iter().filter(|object| POD_MAKERS.iter().any(|kind| object["kind"] == *kind));
    assert_recorded("stored_pods.jsonl", makers.map(|workload| first_pod(&plane, workload)));
}
