//! The workloads that `diff` says restart, against those whose pods a control plane replaces.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::plane::{Plane, as_ready_node, path_of, wait_for};
use crate::support::policies::{documents, merged};
use crate::support::sandbox::Sandbox;

const QUIET: Duration = Duration::from_secs(4);

fn workload(name: &str, case: &Value, version: &str) -> Value {
    let patch =
        [&case["both"], &case[version]].into_iter().filter(|it| !it.is_null()).fold(json!({}), merged);
    let over = |base: Value, key: &str| patch.get(key).into_iter().fold(base, merged);
    let container = over(json!({"name": "web", "image": "registry.example/web:1"}), "container");
    let (kind, labels) = (case["kind"].as_str().unwrap_or("Deployment"), json!({"app": name}));
    let template =
        json!({"metadata": {"labels": labels}, "spec": over(json!({"containers": [container]}), "pod")});
    let mut spec = json!({"selector": {"matchLabels": labels}, "template": template});
    if kind != "DaemonSet" {
        spec["replicas"] = 2.into();
    }
    let metadata = over(json!({"name": name, "namespace": "shop"}), "metadata");
    json!({"apiVersion": "apps/v1", "kind": kind, "metadata": metadata, "spec": over(spec, "spec")})
}

/// The UIDs of each workload's pods, once `workloads` are applied and at rest.
fn deploy(plane: &Plane, workloads: &[Value]) -> Vec<BTreeSet<String>> {
    // Some updates are refused.
    plane.kubectl(&["apply", "-f", "-"], &documents(workloads.iter()));
    let is_seen = |live: Value| live["status"]["observedGeneration"] == live["metadata"]["generation"];
    for workload in workloads {
        wait_for("its controller", || is_seen(plane.api.get(&path_of(workload)).ok()?).then_some(()))
            .unwrap();
    }
    // No status tells that a paused or partitioned rollout has done all that it will.
    let (mut pods, mut since) = (Vec::new(), Instant::now());
    let are_at_rest = || {
        let now = plane.api.list("/api/v1/namespaces/shop/pods");
        if now != pods || now.iter().any(|pod| pod["status"]["phase"] != "Running") {
            (pods, since) = (now, Instant::now());
        }
        (since.elapsed() > QUIET).then_some(())
    };
    wait_for("the pods", are_at_rest).unwrap();
    let uids = |workload: &Value| {
        let own = pods.iter().filter(|pod| pod["metadata"]["labels"]["app"] == workload["metadata"]["name"]);
        own.map(|pod| pod["metadata"]["uid"].to_string()).collect()
    };
    workloads.iter().map(uids).collect()
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn the_workloads_that_are_said_to_restart_are_those_that_do() {
    let cases: BTreeMap<String, Value> = serde_yaml::from_str(include_str!("restarts.yaml")).unwrap();
    let [old, new] = ["old", "new"]
        .map(|version| cases.iter().map(|(name, case)| workload(name, case, version)).collect::<Vec<_>>());
    let sandbox = Sandbox::with(&[("all.yaml", &documents(old.iter()))]);
    for arguments in [&["init", "-q"][..], &["add", "."], &["commit", "-qm", "old"]] {
        assert!(sandbox.command("git").args(arguments).status().unwrap().success());
    }
    sandbox.write("all.yaml", documents(new.iter()));
    let diff = sandbox.run(&["diff", "--base", "HEAD", "--format", "json"]).json();
    let objects =
        diff["restarts"].as_array().unwrap().iter().flat_map(|it| it["objects"].as_array().unwrap());
    let said: BTreeSet<_> = objects.map(|it| it["name"].as_str().unwrap()).collect();

    let plane = Plane::start();
    plane
        .api
        .create(&as_ready_node(&json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "node"}})))
        .unwrap();
    plane.api.ensure_namespace("shop");
    plane.api.await_scheduler("node").unwrap();
    let (before, after) = (deploy(&plane, &old), deploy(&plane, &new));
    // Scaling only adds pods, or only takes them away.
    let is_replaced = |(before, after): &(&BTreeSet<String>, &BTreeSet<String>)| {
        !before.is_subset(after) && !after.is_subset(before)
    };
    let replaced = cases.keys().zip(before.iter().zip(&after)).filter(|(_, pods)| is_replaced(pods));
    let restarted: BTreeSet<_> = replaced.map(|(name, _)| name.as_str()).collect();
    println!("{} of {} workloads restart", restarted.len(), cases.len());
    assert!(!restarted.is_empty() && restarted.len() < cases.len());
    assert_eq!(said, restarted);
}
