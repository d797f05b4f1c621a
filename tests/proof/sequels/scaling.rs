//! What the autoscaler's controller makes of an HPA, and what an apply makes of its work.

use serde_json::{Value, json};

use super::Answer;
use crate::plane::{Api, path_of, wait_for};
use crate::trial::Trial;

const HPA: &str = "HorizontalPodAutoscaler";

fn scaling_active(api: &Api, hpa: &Value) -> Option<Value> {
    let (namespace, name) = (hpa["metadata"]["namespace"].as_str()?, hpa["metadata"]["name"].as_str()?);
    let path = format!("/apis/autoscaling/v2/namespaces/{namespace}/horizontalpodautoscalers/{name}");
    let live = api.get(&path).ok()?;
    live["status"]["conditions"].as_array()?.iter().find(|it| it["type"] == "ScalingActive").cloned()
}

/// Of two rivals the later one sees the clash at once, and the earlier at its next turn.
pub fn stop_as_ambiguous(trial: &Trial) -> Answer {
    trial.pods()?;
    let hpas = trial.make_anew(HPA)?;
    wait_for("the autoscalers to agree", || {
        let conditions: Vec<_> =
            hpas.iter().map(|hpa| scaling_active(&trial.plane.api, hpa)).collect::<Option<_>>()?;
        let stopped = conditions.iter().filter(|it| it["reason"] == "AmbiguousSelector").count();
        (stopped == 0 || stopped == hpas.len()).then(|| (stopped > 0, Value::from(conditions).to_string()))
    })
}

/// Scales the target to its autoscaler's maximum, and applies the manifest again.
pub fn undo_scaling(trial: &Trial) -> Answer {
    let api = &trial.plane.api;
    let hpa = trial.manifest.iter().find(|object| object["kind"] == HPA).ok_or("the case has no HPA")?;
    let (wanted, most) = (&hpa["spec"]["scaleTargetRef"], &hpa["spec"]["maxReplicas"]);
    let is_target = |it: &&Value| it["kind"] == wanted["kind"] && it["metadata"]["name"] == wanted["name"];
    let target = trial.manifest.iter().find(is_target).ok_or("the HPA has no target")?;
    api.send("PATCH", &format!("{}/scale", path_of(target)), Some(&json!({"spec": {"replicas": most}})))?;
    let run = trial.plane.kubectl(&["apply", "--validate=false", "-f", "-"], &target.to_string());
    (run.code == 0).then_some(()).ok_or(run.stderr)?;
    let replicas = api.get(&path_of(target))?["spec"]["replicas"].take();
    Ok((replicas != *most, format!("replicas: {replicas}")))
}

/// Publishes a usage for every container, and asks whether the autoscaler can make use of it.
pub fn lack_a_request(trial: &Trial) -> Answer {
    let api = &trial.plane.api;
    serve_metrics(api)?;
    trial.pods()?.iter().try_for_each(|pod| publish_usage(api, pod))?;
    let hpa = trial.make_anew(HPA)?.pop().ok_or("the case has no HPA")?;
    wait_for("the autoscaler to read its metric", || {
        let condition = scaling_active(api, &hpa)?;
        let said = condition["message"].as_str()?;
        let is_lacking = said.contains("missing request");
        (is_lacking || condition["status"] == "True").then(|| (is_lacking, said.to_owned()))
    })
}

/// A CRD has the same paths and lists as the metrics API, so the API server itself can serve it.
fn serve_metrics(api: &Api) -> Result<(), String> {
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "pods.metrics.k8s.io", "annotations": {"api-approved.kubernetes.io": "unapproved, a test"}},
        "spec": {
            "group": "metrics.k8s.io", "scope": "Namespaced", "names": {"plural": "pods", "kind": "PodMetrics"},
            "versions": [{"name": "v1beta1", "served": true, "storage": true, "schema": schema}],
        },
    });
    match api.send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", Some(&definition)) {
        Err(message) if !message.contains("already exists") => Err(message),
        _ => wait_for("the metrics API", || api.get("/apis/metrics.k8s.io/v1beta1/pods").ok()).map(drop),
    }
}

fn publish_usage(api: &Api, pod: &Value) -> Result<(), String> {
    // The controller distrusts the CPU usage of a pod that has only just started.
    let started = json!({"status": {"startTime": "2020-01-01T00:00:00Z"}});
    api.send("PATCH", &format!("{}/status", path_of(pod)), Some(&started))?;
    let usage =
        |container: &Value| json!({"name": container["name"], "usage": {"cpu": "1m", "memory": "1Mi"}});
    let containers: Vec<_> = pod["spec"]["containers"].as_array().into_iter().flatten().map(usage).collect();
    let metadata = &pod["metadata"];
    let metrics = json!({
        "apiVersion": "metrics.k8s.io/v1beta1", "kind": "PodMetrics",
        "metadata": {"name": metadata["name"], "labels": metadata["labels"]},
        "timestamp": metadata["creationTimestamp"], "window": "30s", "containers": containers,
    });
    let path =
        format!("/apis/metrics.k8s.io/v1beta1/namespaces/{}/pods", metadata["namespace"].as_str().unwrap());
    api.send("POST", &path, Some(&metrics)).map(drop)
}
