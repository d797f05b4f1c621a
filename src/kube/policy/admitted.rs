//! An object as it reaches the policies: with defaults, and with what the server adds before them.

use serde_json::{Value, json};

use super::Submission;
use super::system_fields::{UNKNOWN, with_system_fields};
use crate::kube::defaults::json::{fill, items};
use crate::kube::defaults::{pod_of, stored_with_empty_lists};
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Field, Object, Step};

const TOKEN_PATH: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

pub struct Admitted<'a> {
    pub value: Value,
    pub old: Value,
    /// The mapping that holds the written `metadata` and `spec`.
    root: Field<'a>,
}

fn append(holder: &mut Value, key: &str, item: Value) {
    fill(holder, &[key], json!([]));
    if let Some(list) = holder.get_mut(key).and_then(Value::as_array_mut) {
        list.push(item);
    }
}

/// The object as the mutating policies get it. The storage layer has yet to add its fields.
pub(super) fn before_mutation(object: &Object, workload: Option<&Workload>, has_token: bool) -> Value {
    workload.map_or_else(|| stored_with_empty_lists(object), |workload| new_pod(workload, has_token))
}

fn new_pod(workload: &Workload, has_token: bool) -> Value {
    let mut value = pod_of(workload);
    if let Some(spec) = value.get_mut("spec") {
        add_what_plugins_add(spec, has_token);
    }
    let (version, kind) = match workload.kind {
        WorkloadKind::Pod => return value,
        WorkloadKind::Deployment | WorkloadKind::ArgoRollout | WorkloadKind::KnativeService => {
            ("apps/v1", "ReplicaSet")
        }
        WorkloadKind::DeploymentConfig => ("v1", "ReplicationController"),
        WorkloadKind::CronJob => ("batch/v1", "Job"),
        _ => (workload.object.identity().api_version.as_str(), workload.object.kind()),
    };
    let owner = json!({
        "apiVersion": version, "kind": kind, "name": UNKNOWN, "uid": UNKNOWN,
        "controller": true, "blockOwnerDeletion": true,
    });
    append(&mut value["metadata"], "ownerReferences", owner);
    value
}

pub(super) fn old_version(submission: &Submission) -> Value {
    let value = submission.old.and_then(|old| match submission.workload {
        Some(_) => Some(new_pod(&Workload::alone(old)?, submission.has_token)),
        None => Some(stored_with_empty_lists(old)),
    });
    value.map_or(Value::Null, |value| with_system_fields(value, &submission.request))
}

impl<'a> Admitted<'a> {
    pub fn of(submission: &Submission<'a>) -> Self {
        let value = before_mutation(submission.object, submission.workload.as_ref(), submission.has_token);
        let value = with_system_fields(value, &submission.request);
        Self { value, old: old_version(submission), root: submission.root() }
    }

    /// The written field that is nearest to the one at `steps`.
    pub fn field_at(&self, steps: &[Step]) -> Field<'a> {
        let (mut field, mut value) = (self.root, &self.value);
        for step in steps {
            (field, value) = match step {
                Step::Key(key) => (field.get(key), &value[key]),
                // The server may have added items.
                Step::Item { index, .. } => {
                    let name = value[index]["name"].as_str();
                    let is_it = |item: &Field| item.get("name").raw() == name;
                    let in_place = field.items().nth(*index).filter(is_it);
                    let Some(item) =
                        in_place.or_else(|| field.items().find(is_it).filter(|_| name.is_some()))
                    else {
                        break;
                    };
                    (item, &value[index])
                }
            };
        }
        field
    }

    /// Whether the old version has something at or below `steps` that the new one doesn't state.
    pub fn leaves_out_of_old(&self, steps: &[Step]) -> bool {
        let [new, old] = [&self.value, &self.old].map(|root| {
            steps.iter().fold(root, |value, step| match step {
                Step::Key(key) => &value[key],
                Step::Item { index, .. } => &value[index],
            })
        });
        let is_defaulted_otherwise = !self.field_at(steps).is_set() && !old.is_null() && new != old;
        is_defaulted_otherwise || leaves_out(new, old)
    }
}

fn leaves_out(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().any(|(key, old)| new.get(key).is_none_or(|new| leaves_out(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            old.len() > new.len() || new.iter().zip(old).any(|(new, old)| leaves_out(new, old))
        }
        _ => false,
    }
}

/// The admission plugins ServiceAccount, Priority and DefaultTolerationSeconds, which are always on.
fn add_what_plugins_add(spec: &mut Value, has_token: bool) {
    for key in ["serviceAccountName", "serviceAccount"] {
        fill(spec, &[key], "default");
    }
    fill(spec, &["priority"], UNKNOWN);
    fill(spec, &["preemptionPolicy"], UNKNOWN);
    for key in ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"] {
        let covers = |own: &Value| {
            (own["key"] == key || own["key"].is_null())
                && (own["effect"] == "NoExecute" || own["effect"].is_null())
        };
        if !spec["tolerations"].as_array().is_some_and(|own| own.iter().any(covers)) {
            let toleration =
                json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300});
            append(spec, "tolerations", toleration);
        }
    }
    if !has_token {
        return;
    }
    let name = format!("kube-api-access-{UNKNOWN}");
    let token = json!({"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}});
    let authority = json!({"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]});
    let namespace =
        json!({"path": "namespace", "fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}});
    let sources = json!([token, {"configMap": authority}, {"downwardAPI": {"items": [namespace]}}]);
    append(spec, "volumes", json!({"name": name, "projected": {"defaultMode": 0o644, "sources": sources}}));
    for list in ["/containers", "/initContainers"] {
        for container in items(spec, list) {
            let mut mounts = container["volumeMounts"].as_array().into_iter().flatten();
            if !mounts.any(|mount| mount["mountPath"] == TOKEN_PATH) {
                append(
                    container,
                    "volumeMounts",
                    json!({"name": name, "mountPath": TOKEN_PATH, "readOnly": true}),
                );
            }
        }
    }
}
