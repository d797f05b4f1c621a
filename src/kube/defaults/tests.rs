//! Against a real server's answers, which tests/proof/defaults.rs keeps true.

use serde_json::{Value, json};

use super::*;
use crate::kube::workload::Workload;
use crate::manifest::Contents;
use crate::source::{Source, SourceKind};

fn read(text: &str) -> Vec<Object> {
    Contents::read(Source::new("test.yaml".into(), SourceKind::Disk, text.to_owned())).objects
}

fn samples() -> Vec<Object> {
    let texts = [
        include_str!("../../../tests/proof/valid_objects.yaml"),
        include_str!("../../../tests/proof/sparse_objects.yaml"),
    ];
    texts.into_iter().flat_map(read).collect()
}

fn recorded(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_all_equal(ours: Vec<Value>, servers: Vec<Value>) {
    assert_eq!(ours.len(), servers.len());
    let wrong = ours.iter().zip(&servers).filter(|(ours, servers)| ours != servers);
    let wrong: Vec<_> = wrong.map(|(ours, servers)| format!("ours:   {ours}\nserver: {servers}")).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn objects_are_stored_as_the_server_stores_them() {
    let servers = recorded(include_str!("../../../tests/proof/stored_objects.jsonl"));
    assert_all_equal(samples().iter().map(stored).collect(), servers);
}

#[test]
fn pods_are_made_as_the_controllers_make_them() {
    let objects = read(include_str!("../../../tests/proof/sparse_objects.yaml"));
    let kinds = ["Deployment", "StatefulSet", "DaemonSet", "ReplicationController", "Job"];
    let makers = objects.iter().filter(|object| kinds.contains(&object.kind()));
    let pods = makers.map(|object| pod_of(&Workload::alone(object).unwrap()));
    assert_all_equal(pods.collect(), recorded(include_str!("../../../tests/proof/stored_pods.jsonl")));
}

#[test]
fn every_default_is_of_a_real_type() {
    for type_name in table::DEFAULTS.as_object().unwrap().keys() {
        assert!(table::rows(type_name).is_some(), "{type_name}");
    }
}

#[test]
fn values_of_the_wrong_type_stay_as_written() {
    for kind in ["Pod", "Service", "Namespace", "PersistentVolumeClaim", "ReplicationController"] {
        let object = &read(&format!("{{apiVersion: v1, kind: {kind}, metadata: {{name: a}}, spec: [7]}}"))[0];
        assert_eq!(stored(object)["spec"], json!([7]));
    }
}

#[test]
fn a_difference_is_traced_to_what_is_written() {
    let pod = |container| {
        read(&format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: a}}, spec: {{containers: [{container}]}}}}"
        ))
        .remove(0)
    };
    let old = pod("{name: a, image: 'a:1', tty: true, resources: {limits: {memory: 1Gi}}}");
    let new = pod("{name: a, image: '${IMAGE}', resources: {limits: {memory: 1073741824}}}");
    let values = [stored(&old), stored(&new)];
    let between =
        |omitted| differences(Stored::new(&old, &values[0]), Stored::new(&new, &values[1]), "spec", omitted);
    let found = between(Omitted::Removed);
    let traced: Vec<_> =
        found.iter().map(|it| (it.path.as_str(), it.old.field.bool(), it.new.field.is_written())).collect();
    assert_eq!(traced, [("spec.containers[0].tty", Some(true), false)]);
    assert!(between(Omitted::Kept).is_empty());
}
