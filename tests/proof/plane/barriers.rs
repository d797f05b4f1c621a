//! Waits until a program's cache has caught up. Each reads a kind's changes in order, so once it
//! acts on the last one, it has seen them all.

use serde_json::{Value, json};

use super::{Api, path_of, wait_for};

impl Api {
    /// A namespace with its `default` account. Parts that exist already are kept.
    pub fn ensure_namespace(&self, name: &str) {
        let _ = self.create(&json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}));
        let _ = self.create(&json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "default", "namespace": name}}));
    }

    /// Until the scheduler knows `node`, and so every earlier change to nodes.
    pub fn await_scheduler(&self, node: &str) -> Result<(), String> {
        self.ensure_namespace("barrier");
        let term = json!({"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]});
        let pod = self.create(&json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": "barrier-", "namespace": "barrier"},
            "spec": {
                "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}},
                "tolerations": [{"operator": "Exists"}],
                "containers": [{"name": "idle", "image": "registry.example/idle:1"}],
            },
        }))?;
        let bound = wait_for("the scheduler", || {
            self.get(&path_of(&pod)).ok().filter(|pod| pod["spec"]["nodeName"] == node)
        });
        self.remove(&path_of(&pod));
        bound.map(drop)
    }

    /// Until admission, or the controller that binds volumes, has taken `object` in.
    pub fn await_effect(&self, object: &Value) -> Result<(), String> {
        let await_live = |is_seen: &dyn Fn(&Value) -> bool| {
            wait_for(&path_of(object), || self.get(&path_of(object)).ok().filter(is_seen)).map(drop)
        };
        let beside = |kind: &str, rest: Value| {
            let metadata = json!({"generateName": "barrier-", "namespace": object["metadata"]["namespace"]});
            let mut made = json!({"apiVersion": "v1", "kind": kind, "metadata": metadata});
            made.as_object_mut().unwrap().extend(rest.as_object().cloned().unwrap());
            made
        };
        let await_refusal = |probe: Value, text: &str| {
            wait_for("admission", || self.dry_run(&probe).err().filter(|said| said.contains(text))).map(drop)
        };
        match object["kind"].as_str().unwrap() {
            "PersistentVolume" => await_live(&|live| live["status"]["phase"] != "Pending"),
            "PersistentVolumeClaim" => {
                await_live(&|live| live["status"]["phase"] == "Bound" || !self.events_of(live).is_empty())
            }
            "ResourceQuota" => {
                await_live(&|live| live["status"]["used"].is_object())?;
                let barrier = self
                    .create(&beside("ResourceQuota", json!({"spec": {"hard": {"count/podtemplates": 0}}})))?;
                let template = json!({"spec": {"containers": [{"name": "idle", "image": "idle"}]}});
                let refusal = format!("exceeded quota: {}", barrier["metadata"]["name"].as_str().unwrap());
                let refused = await_refusal(beside("PodTemplate", json!({"template": template})), &refusal);
                self.remove(&path_of(&barrier));
                refused
            }
            "LimitRange" => {
                let limits = json!([{"type": "PersistentVolumeClaim", "max": {"storage": "1Pi"}}]);
                self.create(&beside("LimitRange", json!({"spec": {"limits": limits}})))?;
                let claim =
                    json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Pi"}}});
                let probe = beside("PersistentVolumeClaim", json!({"spec": claim}));
                // A range of the case's own may be the one that answers, which shows the same.
                await_refusal(probe, "maximum storage usage")
            }
            _ => self.await_webhooks(&object["kind"]),
        }
    }

    /// The messages of the events about a live object.
    pub fn events_of(&self, live: &Value) -> Vec<String> {
        let uid = live["metadata"]["uid"].as_str().unwrap();
        let events = self.list(&format!("/api/v1/events?fieldSelector=involvedObject.uid={uid}"));
        events.iter().filter_map(|event| event["message"].as_str().map(str::to_owned)).collect()
    }

    /// Until admission follows every earlier change to the webhook configurations of `kind`.
    pub fn await_webhooks(&self, kind: &Value) -> Result<(), String> {
        let name = format!("barrier-{}", fastrand::u64(..));
        let configuration = self.create(&json!({
            "apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": format!("0-{name}")},
            "webhooks": [{
                "name": format!("{name}.example.com"), "admissionReviewVersions": ["v1"], "sideEffects": "None",
                "clientConfig": {"service": {"name": "absent", "namespace": "default"}},
                "objectSelector": {"matchLabels": {"barrier": name}},
                "rules": [{"operations": ["CREATE"], "apiGroups": ["node.k8s.io"], "apiVersions": ["v1"], "resources": ["runtimeclasses"]}],
            }],
        }))?;
        let probe = json!({"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": name, "labels": {"barrier": name}}, "handler": "none"});
        // A catch-all of the case's own may be the one that answers, which shows the same.
        let refused = wait_for("admission", || {
            self.dry_run(&probe).err().filter(|message| message.contains("failed calling webhook"))
        });
        self.remove(&path_of(&configuration));
        refused.map(drop)
    }
}
