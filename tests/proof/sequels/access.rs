//! What the authorizer lets a pod's account do.

use serde_json::{Value, json};

use super::Answer;
use crate::plane::{Api, path_of, wait_for};
use crate::trial::Trial;

pub fn cannot_list_deployments(trial: &Trial) -> Answer {
    let (api, pod) = (&trial.plane.api, &trial.pods()?[0]);
    let namespace = pod["metadata"]["namespace"].as_str().unwrap();
    for kind in ["Role", "ClusterRole"] {
        await_authorizer(api, kind, namespace)?;
    }
    let account = pod["spec"]["serviceAccountName"].as_str().unwrap();
    let status = review(api, &format!("system:serviceaccount:{namespace}:{account}"), namespace)?;
    Ok((status["allowed"] != true, status.to_string()))
}

fn review(api: &Api, user: &str, namespace: &str) -> Result<Value, String> {
    let request = json!({"verb": "list", "group": "apps", "resource": "deployments", "namespace": namespace});
    let mut review = api.create(&json!({
        "apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview",
        "spec": {"user": user, "resourceAttributes": request},
    }))?;
    Ok(review["status"].take())
}

/// Once a later role of `kind` and its binding count, so do those of the case.
fn await_authorizer(api: &Api, kind: &str, namespace: &str) -> Result<(), String> {
    let name = format!("barrier-{}", fastrand::u64(..));
    let (version, metadata) = ("rbac.authorization.k8s.io/v1", json!({"name": name, "namespace": namespace}));
    let rules = json!([{"apiGroups": ["apps"], "resources": ["deployments"], "verbs": ["list"]}]);
    let role =
        api.create(&json!({"apiVersion": version, "kind": kind, "metadata": metadata, "rules": rules}))?;
    let binding = api.create(&json!({
        "apiVersion": version, "kind": format!("{kind}Binding"), "metadata": metadata,
        "roleRef": {"kind": kind, "name": name}, "subjects": [{"kind": "User", "name": name}],
    }))?;
    let seen =
        wait_for("the authorizer", || review(api, &name, namespace).ok().filter(|it| it["allowed"] == true));
    [binding, role].iter().for_each(|object| api.remove(&path_of(object)));
    seen.map(drop)
}
