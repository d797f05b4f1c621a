//! What the EndpointSlice controller makes of the Services.

use serde_json::{Value, json};

use super::Answer;
use crate::plane::{path_of, wait_for};
use crate::trial::Trial;

/// DNS answers with the endpoints that count as ready.
pub fn hide_unready_pods(trial: &Trial) -> Answer {
    let slices = slices_with_pods(trial, "False")?;
    let mut endpoints = slices.iter().flat_map(|slice| items(&slice["endpoints"]));
    Ok((!endpoints.any(|endpoint| endpoint["conditions"]["ready"] == true), String::new()))
}

pub fn are_missing(trial: &Trial) -> Answer {
    let slices = slices_with_pods(trial, "True")?;
    Ok((!slices.iter().any(|slice| slice["endpoints"][0].is_object()), String::new()))
}

/// Whether a port of a Service is in no slice that lists a pod.
pub fn lack_a_port(trial: &Trial) -> Answer {
    let mut slices = slices_with_pods(trial, "True")?;
    slices.retain(|slice| slice["endpoints"][0].is_object());
    if slices.is_empty() {
        return Err("the Services select no pod".to_owned());
    }
    let name = |port: &Value| port["name"].as_str().unwrap_or_default().to_owned();
    let resolved: Vec<_> = slices.iter().flat_map(|slice| items(&slice["ports"])).map(name).collect();
    let services = trial.manifest.iter().filter(|object| object["kind"] == "Service");
    let mut wanted = services.flat_map(|service| items(&service["spec"]["ports"])).map(name);
    Ok((wanted.any(|port| !resolved.contains(&port)), String::new()))
}

/// Whether a ready endpoint is offered on a port that its pod doesn't declare. Says which pods.
pub fn include_strangers(trial: &Trial) -> Answer {
    let slices = slices_with_pods(trial, "True")?;
    let is_stranger = |pod: &&Value| {
        let is_listed = |slice: &&Value| {
            let mut ready = items(&slice["endpoints"]).filter(|it| it["conditions"]["ready"] == true);
            ready.any(|endpoint| endpoint["targetRef"]["uid"] == pod["metadata"]["uid"])
        };
        let declared = || items(&pod["spec"]["containers"]).flat_map(|container| items(&container["ports"]));
        let mut offered = slices.iter().filter(is_listed).flat_map(|slice| items(&slice["ports"]));
        offered.any(|port| declared().all(|own| own["containerPort"] != port["port"]))
    };
    let pods = trial.pods()?;
    let names: String =
        pods.iter().filter(is_stranger).map(|pod| pod["metadata"]["name"].to_string()).collect();
    Ok((!names.is_empty(), names))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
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
    for mut copy in trial.manifest.iter().filter(|object| object["kind"] == "Service").cloned() {
        // A new Service's first slices show the pods as they are. Under its old name it would be left
        // with its predecessor's empty slice.
        copy["metadata"]["name"] = format!("copy-of-{}", copy["metadata"]["name"].as_str().unwrap()).into();
        let service = api.create(&copy)?;
        slices.extend(wait_for("a Service's slices", || {
            Some(slices_of(&service)).filter(|it| !it.is_empty())
        })?);
    }
    Ok(slices)
}
