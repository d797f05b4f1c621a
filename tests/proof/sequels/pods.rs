//! Where the pods are, what they hold, and whether they can go and come back.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Answer;
use crate::plane::{path_of, wait_for};
use crate::trial::Trial;

/// Asks to evict each pod, as a drain does.
pub fn refuse_eviction(trial: &Trial) -> Answer {
    let api = &trial.plane.api;
    for job in trial.live("apis/batch/v1", "jobs") {
        let is_seen = || api.get(&path_of(&job)).ok().filter(|job| job["status"]["ready"].as_u64() > Some(0));
        wait_for("the controllers to see a Job's pod", is_seen)?;
    }
    let mut said = String::new();
    // A budget that is made now gets its first status from the pods as they are.
    for budget in trial.make_anew("PodDisruptionBudget")? {
        let conditions =
            || Some(api.get(&path_of(&budget)).ok()?["status"]["conditions"].get(0)?.to_string());
        said += &wait_for("a budget's status", conditions)?;
    }
    let mut is_refused = false;
    for pod in trial.pods()? {
        let metadata = json!({"name": pod["metadata"]["name"]});
        let eviction = json!({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": metadata});
        if let Err(message) =
            api.send("POST", &format!("{}/eviction?dryRun=All", path_of(&pod)), Some(&eviction))
        {
            is_refused = true;
            said += &message;
        }
    }
    Ok((is_refused, said))
}

/// Whether a budget's status expects no pods, although there are some.
pub fn escape_the_budget(trial: &Trial) -> Answer {
    let has_pods = !trial.pods()?.is_empty();
    let mut expects_none = false;
    for budget in trial.make_anew("PodDisruptionBudget")? {
        let status = || Some(trial.plane.api.get(&path_of(&budget)).ok()?["status"].take());
        let status = wait_for("a budget's status", || status().filter(|it| it["conditions"][0].is_object()))?;
        expects_none |= status["expectedPods"] == 0;
    }
    Ok((has_pods && expects_none, String::new()))
}

/// Removes every pod, as a power cut does.
pub fn cannot_be_replaced(trial: &Trial) -> Answer {
    trial.live("api/v1", "pods").iter().for_each(|pod| trial.plane.api.remove(&path_of(pod)));
    let refusal = trial.settle()?.refusal;
    Ok((refusal.is_some(), refusal.unwrap_or_default()))
}

/// Whether two pods of the first workload are in one zone or, with no zones, on one node.
pub fn share_a_domain(trial: &Trial) -> Answer {
    let first = trial.manifest.iter().find(|object| object["spec"]["template"].is_object());
    let prefix =
        format!("{}-", first.ok_or("the case has no workload")?["metadata"]["name"].as_str().unwrap());
    let mut pods = trial.pods()?;
    pods.retain(|pod| pod["metadata"]["name"].as_str().unwrap().starts_with(&prefix));
    let domain = |pod: &Value| {
        let name = pod["spec"]["nodeName"].as_str().ok_or("a pod has no node")?;
        let node = trial.plane.api.get(&format!("/api/v1/nodes/{name}"))?;
        Ok(node["metadata"]["labels"]["topology.kubernetes.io/zone"].as_str().unwrap_or(name).to_owned())
    };
    let domains = pods.iter().map(domain).collect::<Result<BTreeSet<_>, String>>()?;
    Ok((domains.len() < pods.len(), format!("{domains:?}")))
}

/// The harness's webhook appends a volume to each pod that it sees.
pub fn lack_the_injected_volume(trial: &Trial) -> Answer {
    let lacks_it = |pod: &Value| !pod["spec"]["volumes"].to_string().contains("appended");
    Ok((trial.pods()?.iter().all(lacks_it), String::new()))
}
