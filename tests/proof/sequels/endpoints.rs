//! What the EndpointSlice controller makes of the Services.

use serde_json::{Value, json};

use super::Answer;
use crate::plane::{path_of, wait_for};
use crate::trial::Trial;

/// DNS answers with the endpoints that count as ready.
pub fn hide_unready_pods(trial: &Trial) -> Answer {
    let slices = slices_with_pods(trial, "False")?;
    let mut endpoints = slices.iter().flat_map(|slice| slice["endpoints"].as_array().into_iter().flatten());
    Ok((!endpoints.any(|endpoint| endpoint["conditions"]["ready"] == true), String::new()))
}

/// The slices of the case's Services, once each pod has an address and this `Ready` status.
fn slices_with_pods(trial: &Trial, ready: &str) -> Result<Vec<Value>, String> {
    if trial.has_webhooks() {
        return Err("the API server would dial a webhook's pod, so it can't be given an address".to_owned());
    }
    let api = &trial.plane.api;
    let slices_of = |service: &Value| {
        let mut slices = trial.live("apis/discovery.k8s.io/v1", "endpointslices");
        slices.retain(|slice| slice["metadata"]["ownerReferences"][0]["uid"] == service["metadata"]["uid"]);
        slices
    };
    for (number, pod) in trial.pods()?.iter().enumerate() {
        let (address, name) = (format!("192.0.2.{}", number + 1), format!("barrier-{number}"));
        let conditions = json!([{"type": "Ready", "status": ready}]);
        let status = json!({"podIP": address, "podIPs": [{"ip": address}], "conditions": conditions});
        let labels = json!({"barrier": name});
        let patch = json!({"metadata": {"labels": labels}, "status": status});
        api.send("PATCH", &format!("{}/status", path_of(pod)), Some(&patch))?;
        // Once a Service of its own lists the pod, the controller has seen it.
        let barrier = api.create(&json!({
            "apiVersion": "v1", "kind": "Service", "metadata": {"name": name, "namespace": pod["metadata"]["namespace"]},
            "spec": {"clusterIP": "None", "selector": labels},
        }))?;
        wait_for("an endpoint", || {
            slices_of(&barrier).into_iter().find(|slice| slice["endpoints"][0].is_object())
        })?;
        api.remove(&path_of(&barrier));
    }
    let mut slices = Vec::new();
    for service in trial.make_anew("Service")? {
        slices.extend(wait_for("a Service's slices", || {
            Some(slices_of(&service)).filter(|it| !it.is_empty())
        })?);
    }
    Ok(slices)
}
