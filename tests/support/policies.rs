//! The admission policies of `tests/policies/`, and the objects that each admits and refuses.
//! docs/contributing/testing.md describes the format.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::case::project_path;
use super::sandbox::Sandbox;

const ADMISSION: &str = "admissionregistration.k8s.io/v1";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(default)]
    resources: Vec<String>,
    spec: Value,
    bindings: Option<Vec<Value>>,
    #[serde(default)]
    given: Vec<Value>,
    admits: Vec<Value>,
    refuses: Vec<Value>,
}

pub struct Request {
    pub policy: String,
    pub object: Value,
    pub old: Option<Value>,
    pub is_marked_refused: bool,
}

#[derive(Default)]
pub struct Library {
    /// Namespaces and params.
    pub given: Vec<Value>,
    pub policies_and_bindings: Vec<Value>,
    pub requests: Vec<Request>,
}

impl Library {
    pub fn load() -> Self {
        let mut paths: Vec<_> = std::fs::read_dir(project_path("tests/policies"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect();
        paths.sort();
        let mut library = Self::default();
        for path in paths {
            let entries: BTreeMap<String, Entry> =
                serde_yaml::from_str(&std::fs::read_to_string(&path).unwrap())
                    .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            entries.into_iter().for_each(|(name, entry)| library.add(&name, entry));
        }
        library
    }

    /// Bindings select only the policy's own namespaces, so that all can be in force at once.
    fn add(&mut self, name: &str, entry: Entry) {
        let rules: Vec<_> = entry.resources.iter().map(|resource| rule_for(resource)).collect();
        let spec = merged(json!({"matchConstraints": {"resourceRules": rules}}), &entry.spec);
        self.policies_and_bindings.push(
            json!({"apiVersion": ADMISSION, "kind": "ValidatingAdmissionPolicy", "metadata": {"name": name}, "spec": spec}),
        );
        for (index, binding) in entry.bindings.unwrap_or(vec![json!({})]).iter().enumerate() {
            let own = json!({"namespaceSelector": {"matchLabels": {"policy": name}}});
            let spec = json!({"policyName": name, "validationActions": ["Deny"], "matchResources": own});
            self.policies_and_bindings.push(json!({
                "apiVersion": ADMISSION, "kind": "ValidatingAdmissionPolicyBinding",
                "metadata": {"name": format!("{name}-{index}")}, "spec": merged(spec, binding),
            }));
        }
        self.given.push(expand(&json!({"kind": "Namespace"}), name, name));
        self.given.extend(entry.given.iter().map(|short| expand(short, "settings", name)));
        for (objects, is_marked_refused) in [(entry.admits, false), (entry.refuses, true)] {
            for short in objects {
                let own_name = format!("object{:03}", self.requests.len());
                let old = short.get("was").map(|was| expand(&merged(short.clone(), was), &own_name, name));
                let object = expand(&short, &own_name, name);
                self.requests.push(Request { policy: name.to_owned(), object, old, is_marked_refused });
            }
        }
    }

    /// The messages of our errors for each request, from one run. Anything unevaluated is a failure.
    pub fn our_refusals(&self) -> Vec<Vec<String>> {
        let sandbox = Sandbox::with(&[
            ("facts.yaml", &documents(self.given.iter().chain(&self.policies_and_bindings))),
            ("old.yaml", &documents(self.requests.iter().filter_map(|request| request.old.as_ref()))),
            ("new.yaml", &documents(self.requests.iter().map(|request| &request.object))),
        ]);
        let report = sandbox.check(&["new.yaml", "--facts", "facts.yaml", "--previous", "old.yaml"]).json();
        let (findings, unchecked) =
            (report["findings"].as_array().unwrap(), report["unchecked"].as_array().unwrap());
        let is_gap = |entry: &&Value| entry["code"] == "not-evaluated" || entry["rule"] == "invalid-policy";
        let gaps: Vec<_> = findings.iter().chain(unchecked).filter(is_gap).map(Value::to_string).collect();
        assert!(gaps.is_empty(), "not evaluated:\n{}", gaps.join("\n"));

        let refusals = |request: &Request| {
            let (metadata, rule) = (&request.object["metadata"], format!("policy/{}", request.policy));
            let errors =
                findings.iter().filter(|finding| finding["rule"] == rule && finding["severity"] == "error");
            let own = errors.filter(|finding| finding["object"]["name"] == metadata["name"]);
            own.map(|finding| finding["message"].as_str().unwrap().to_owned()).collect()
        };
        self.requests.iter().map(refusals).collect()
    }
}

pub fn documents<'v>(objects: impl Iterator<Item = &'v Value>) -> String {
    objects.map(|object| format!("---\n{}", serde_yaml::to_string(object).unwrap())).collect()
}

pub fn rule_for(resource: &str) -> Value {
    let (group, resource) = resource.split_once('/').unwrap_or(("", resource));
    json!({"apiGroups": [group], "apiVersions": ["*"], "operations": ["CREATE", "UPDATE"], "resources": [resource]})
}

/// A JSON merge patch.
pub fn merged(base: Value, patch: &Value) -> Value {
    let Some(fields) = patch.as_object() else { return patch.clone() };
    let mut result = base.as_object().cloned().unwrap_or_default();
    for (key, value) in fields {
        let before = result.remove(key).unwrap_or_default();
        if !value.is_null() {
            result.insert(key.clone(), merged(before, value));
        }
    }
    result.into()
}

/// The least valid object of the kind, with what `short` states laid over it.
pub fn expand(short: &Value, name: &str, policy: &str) -> Value {
    let part = |key: &str| short.get(key).cloned().unwrap_or(json!({}));
    let kind = short["kind"].as_str().unwrap_or("Pod");
    let container = merged(json!({"name": "app", "image": "registry.example/app:1.0.0"}), &part("container"));
    let pod = merged(json!({"containers": [container]}), &part("pod"));
    let template = json!({"metadata": {"labels": {"app": name}}, "spec": pod});
    let job = json!({"template": merged(template.clone(), &json!({"spec": {"restartPolicy": "Never"}}))});
    let (version, spec) = match kind {
        "Pod" => ("v1", pod),
        "Deployment" | "StatefulSet" | "DaemonSet" | "ReplicaSet" => {
            ("apps/v1", json!({"selector": {"matchLabels": {"app": name}}, "template": template}))
        }
        "Job" => ("batch/v1", job),
        "CronJob" => ("batch/v1", json!({"schedule": "0 3 * * *", "jobTemplate": {"spec": job}})),
        "Service" => ("v1", json!({"ports": [{"port": 80}]})),
        "PersistentVolumeClaim" => ("v1", json!({"accessModes": ["ReadWriteOnce"]})),
        "Ingress" | "NetworkPolicy" => ("networking.k8s.io/v1", Value::Null),
        "Role" | "RoleBinding" | "ClusterRole" => ("rbac.authorization.k8s.io/v1", Value::Null),
        "HorizontalPodAutoscaler" => (
            "autoscaling/v2",
            json!({"scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": name}}),
        ),
        "PodDisruptionBudget" => ("policy/v1", json!({"selector": {"matchLabels": {"app": name}}})),
        _ => ("v1", Value::Null),
    };
    let metadata = match kind {
        "Namespace" => json!({"name": name, "labels": {"policy": policy}}),
        "ClusterRole" => json!({"name": name}),
        _ => json!({"name": name, "namespace": policy}),
    };
    let least =
        merged(json!({"apiVersion": version, "kind": kind, "metadata": metadata}), &json!({"spec": spec}));
    merged(least, &merged(short.clone(), &json!({"container": null, "pod": null, "was": null})))
}
