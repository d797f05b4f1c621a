//! What has become of a workload, once nothing more will happen to it.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::plane::{Api, path_of, wait_for};

const CONTROLLERS: [&str; 6] =
    ["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet", "Job"];

#[derive(Clone, Debug, Default)]
pub struct State {
    /// The uids of the pods that are Ready.
    pub ready: BTreeSet<String>,
    /// Pods that the scheduler has given up on, and its reasons.
    pub pending: Vec<(String, String)>,
    /// Why the controller can't create a pod.
    pub refusal: Option<String>,
}

pub fn makes_pods(object: &Value) -> bool {
    object["kind"] == "Pod" || CONTROLLERS.iter().any(|kind| object["kind"] == *kind)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_default().try_into().unwrap()
}

fn condition<'a>(object: &'a Value, kind: &str) -> &'a Value {
    let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
    conditions.find(|condition| condition["type"] == kind).unwrap_or(&Value::Null)
}

/// The scheduler's verdict on a pod may predate the end of another, and it doesn't always look
/// again. So Pending pods are replaced until two fresh sets fare no better; the first may have
/// been refused because of a pod that the scheduler was placing just as it was replaced.
pub fn settle(api: &Api, workload: &Value) -> Result<State, String> {
    let what = format!("{} to settle", path_of(workload));
    let mut rounds: Vec<BTreeSet<String>> = Vec::new();
    loop {
        let state = wait_for(&what, || at_rest(api, workload))?;
        let is_final = workload["kind"] == "Pod" || workload["kind"] == "Job";
        if state.pending.is_empty()
            || is_final
            || rounds.iter().filter(|ready| **ready == state.ready).count() == 2
        {
            return Ok(state);
        }
        state.pending.iter().for_each(|(path, _)| api.remove(path));
        rounds.push(state.ready);
    }
}

/// `None` while a pod is starting or terminating, or the controller hasn't caught up.
fn at_rest(api: &Api, workload: &Value) -> Option<State> {
    let live = api.get(&path_of(workload)).ok()?;
    let (kind, namespace) = (live["kind"].as_str()?, live["metadata"]["namespace"].as_str()?);
    let mut owners = vec![live["metadata"]["uid"].clone()];
    let is_owned =
        |object: &Value, owners: &[Value]| owners.contains(&object["metadata"]["ownerReferences"][0]["uid"]);
    let mut sets = if kind == "Deployment" {
        api.list(&format!("/apis/apps/v1/namespaces/{namespace}/replicasets"))
    } else {
        Vec::new()
    };
    sets.retain(|set| is_owned(set, &owners));
    owners.extend(sets.iter().map(|set| set["metadata"]["uid"].clone()));

    let mut state = State::default();
    let pods = api.list(&format!("/api/v1/namespaces/{namespace}/pods"));
    for pod in pods.iter().filter(|pod| is_owned(pod, &owners) || pod["metadata"]["uid"] == owners[0]) {
        if !pod["metadata"]["deletionTimestamp"].is_null() {
            return None;
        } else if condition(pod, "Ready")["status"] == "True" {
            state.ready.insert(text(&pod["metadata"]["uid"]));
        } else if condition(pod, "PodScheduled")["reason"] == "Unschedulable" {
            let path = format!("/api/v1/namespaces/{namespace}/pods/{}", text(&pod["metadata"]["name"]));
            state.pending.push((path, text(&condition(pod, "PodScheduled")["message"])));
        } else {
            return None;
        }
    }
    if has_caught_up(&live, &sets, &state) {
        return (api.get(&path_of(workload)).ok()? == live).then_some(state);
    }
    let failures =
        api.list(&format!("/api/v1/namespaces/{namespace}/events?fieldSelector=reason=FailedCreate"));
    let is_refusal = |event: &&Value| {
        owners.contains(&event["involvedObject"]["uid"])
            && !text(&event["message"]).contains("already exists")
    };
    Some(State { refusal: Some(text(&failures.iter().find(is_refusal)?["message"])), ..state })
}

/// Whether the controller's status tells of exactly these pods, and it has made all it wants to.
fn has_caught_up(live: &Value, sets: &[Value], state: &State) -> bool {
    let (status, wanted) = (&live["status"], number(&live["spec"]["replicas"]));
    let (ready, all) = (state.ready.len(), state.ready.len() + state.pending.len());
    let is_blocked = ready < all;
    let is_current = status["observedGeneration"] == live["metadata"]["generation"];
    let counts_them =
        is_current && number(&status["replicas"]) == all && number(&status["readyReplicas"]) == ready;
    let is_rolled_out = all == wanted && number(&status["updatedReplicas"]) == wanted;
    match live["kind"].as_str().unwrap_or_default() {
        "Pod" | "Job" => all > 0,
        "Deployment" => {
            let planned: usize = sets.iter().map(|set| number(&set["spec"]["replicas"])).sum();
            counts_them
                && planned == all
                && number(&status["availableReplicas"]) == ready
                && all >= wanted
                && (is_blocked || is_rolled_out)
        }
        "StatefulSet" => counts_them && (is_blocked || is_rolled_out),
        "DaemonSet" => {
            let nodes = number(&status["desiredNumberScheduled"]);
            let is_rolled_out = all == nodes && number(&status["updatedNumberScheduled"]) == nodes;
            is_current
                && all >= nodes
                && number(&status["numberReady"]) <= ready
                && (is_blocked || is_rolled_out)
        }
        _ => counts_them && all == wanted,
    }
}
