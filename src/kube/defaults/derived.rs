//! Defaults that depend on other fields.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

use super::json::{fill, fill_each, is_unknown, items, remove};
use super::pods;
use crate::kube::NAMESPACE_NAME;

/// Applies the defaults that need the fields as written, or whose values have defaults of their own.
pub fn before_fields(type_name: &str, value: &mut Value) {
    match type_name {
        "apps/v1.DeploymentStrategy" | "apps/v1.DaemonSetUpdateStrategy"
            if value["type"] == "RollingUpdate" =>
        {
            fill(value, &["rollingUpdate"], json!({}));
        }
        "apps/v1.StatefulSetUpdateStrategy" if value["type"].is_null() => {
            fill_each(value, &[], &json!({"type": "RollingUpdate", "rollingUpdate": {}}));
        }
        "core/v1.Volume" if value.as_object().is_some_and(|map| map.keys().all(|key| key == "name")) => {
            fill(value, &["emptyDir"], json!({}));
        }
        "core/v1.ServicePort" => copy(value, "port", "targetPort"),
        "core/v1.Secret" => merge_string_data(value),
        "rbac/v1.Subject" if value["kind"] == "User" || value["kind"] == "Group" => {
            fill(value, &["apiGroup"], "rbac.authorization.k8s.io");
        }
        _ => {}
    }
}

pub fn after_fields(type_name: &str, value: &mut Value) {
    match type_name {
        "core/v1.Container" | "core/v1.EphemeralContainer" => {
            pods::fill_pull_policy(value, "image", "imagePullPolicy")
        }
        "core/v1.ImageVolumeSource" => pods::fill_pull_policy(value, "reference", "pullPolicy"),
        "core/v1.PodSpec" => {
            copy(value, "serviceAccount", "serviceAccountName");
            remove(value, "serviceAccount");
            copy(value, "serviceAccountName", "serviceAccount");
        }
        "core/v1.Pod" => pods::fill_pod(&mut value["spec"]),
        "apps/v1.StatefulSetSpec" => {
            for claim in items(value, "/volumeClaimTemplates").filter(|claim| claim.is_object()) {
                claim["apiVersion"] = "v1".into();
                claim["kind"] = "PersistentVolumeClaim".into();
            }
        }
        "batch/v1.Job" => {
            inherit_labels(value, &["metadata", "labels"]);
            job(&mut value["spec"]);
        }
        "core/v1.ReplicationController" => {
            inherit_labels(value, &["metadata", "labels"]);
            inherit_labels(value, &["spec", "selector"]);
        }
        "core/v1.ServiceSpec" => service(value),
        "core/v1.Namespace" => {
            let name = value["metadata"]["name"].clone();
            fill(value, &["metadata", "labels", NAMESPACE_NAME], name);
            fill(value, &["spec", "finalizers"], json!(["kubernetes"]));
        }
        "core/v1.LimitRangeItem" if value["type"] == "Container" => {
            for (from, to) in [("max", "default"), ("default", "defaultRequest"), ("min", "defaultRequest")] {
                fill_each(value, &[to], &value[from].clone());
            }
        }
        "networking/v1.NetworkPolicySpec" => {
            let types =
                if value["egress"].is_null() { json!(["Ingress"]) } else { json!(["Ingress", "Egress"]) };
            fill(value, &["policyTypes"], types);
        }
        "autoscaling/v2.HorizontalPodAutoscalerBehavior" => scaling_behavior(value),
        _ => {}
    }
}

fn copy(value: &mut Value, from: &str, to: &str) {
    fill(value, &[to], value[from].clone());
}

fn inherit_labels(value: &mut Value, path: &[&str]) {
    fill(value, path, value["spec"]["template"]["metadata"]["labels"].clone());
}

fn merge_string_data(secret: &mut Value) {
    let Value::Object(plain) = remove(secret, "stringData") else { return };
    for (key, value) in plain {
        let encoded = value.as_str().filter(|_| !is_unknown(&value)).map(|text| STANDARD.encode(text));
        if let Some(data) = secret.get_mut("data") {
            remove(data, &key);
        }
        fill(secret, &["data", &key], encoded.map_or(value, Value::from));
    }
}

fn job(spec: &mut Value) {
    if spec["parallelism"].is_null() {
        fill(spec, &["completions"], 1);
    }
    let defaults = json!({
        "parallelism": 1,
        "backoffLimit": if spec["backoffLimitPerIndex"].is_null() { 6 } else { i32::MAX },
        "completionMode": "NonIndexed",
        "suspend": false,
        "manualSelector": false,
        "podReplacementPolicy": if spec["podFailurePolicy"].is_null() { "TerminatingOrFailed" } else { "Failed" },
    });
    fill_each(spec, &[], &defaults);
    for pattern in items(spec, "/podFailurePolicy/rules").flat_map(|rule| items(rule, "/onPodConditions")) {
        if pattern["status"] == "" {
            remove(pattern, "status");
        }
        fill(pattern, &["status"], "True");
    }
}

fn service(spec: &mut Value) {
    if spec["sessionAffinity"] == "ClientIP" {
        fill(spec, &["sessionAffinityConfig", "clientIP", "timeoutSeconds"], 10800);
    } else if spec["sessionAffinity"] == "None" {
        remove(spec, "sessionAffinityConfig");
    }
    let kind = spec["type"].clone();
    if kind == "LoadBalancer" || kind == "NodePort" || (kind == "ClusterIP" && spec["externalIPs"].is_array())
    {
        fill(spec, &["externalTrafficPolicy"], "Cluster");
    }
    if kind != "ExternalName" {
        fill(spec, &["internalTrafficPolicy"], "Cluster");
    }
    if kind == "LoadBalancer" {
        fill(spec, &["allocateLoadBalancerNodePorts"], true);
    }
}

fn scaling_behavior(behavior: &mut Value) {
    let policy = |kind, value| json!({"type": kind, "value": value, "periodSeconds": 15});
    let up = [policy("Pods", 4), policy("Percent", 100)];
    fill_each(
        behavior,
        &["scaleUp"],
        &json!({"stabilizationWindowSeconds": 0, "selectPolicy": "Max", "policies": up}),
    );
    fill_each(
        behavior,
        &["scaleDown"],
        &json!({"selectPolicy": "Max", "policies": [policy("Percent", 100)]}),
    );
}

/// A claim's two fields for its source fill each other. Those of a claim template don't.
pub fn mirror_data_source(spec: &mut Value) {
    if spec["dataSourceRef"]["namespace"].is_null() {
        copy(spec, "dataSource", "dataSourceRef");
        copy(spec, "dataSourceRef", "dataSource");
    }
}
