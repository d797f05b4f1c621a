//! One case on the control plane: set the stage, apply it, see what happens, and clear up.

use std::sync::atomic::{AtomicUsize, Ordering};

use regex::Regex;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::observe::{State, makes_pods, settle};
use crate::plane::{Plane, as_ready_node, path_of};
use crate::support::case::{Case, FACTS, PREVIOUS};

/// Namespaces take seconds to delete, so each trial gets its own under a numbered name.
static TRIALS: AtomicUsize = AtomicUsize::new(0);

/// Kinds that set the stage, wherever in a case they stand.
const STAGE: [&str; 3] = ["Namespace", "ServiceAccount", "Node"];

/// The metadata of a live object that an apply may not state.
const SERVER_SET: [&str; 5] = ["uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"];

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Works,
    NoEffect,
    Pending,
    Stuck,
    PodsRefused,
    Refused,
    /// By a dry run, as is the next.
    Accepted,
    Invalid,
    /// By kubectl or Helm with nothing staged, as are the next two.
    Installs,
    InstallFails,
    InstallDeletes,
}

/// An outcome, and what the cluster said about it.
pub type Observed = (Outcome, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    ClientSide,
    ServerSide,
    /// Plain requests, which are much cheaper than starting kubectl.
    Create,
}

pub struct Trial<'a> {
    pub plane: &'a Plane,
    method: Method,
    facts: Vec<Value>,
    pub previous: Vec<Value>,
    pub manifest: Vec<Value>,
}

fn is_webhook(object: &Value) -> bool {
    object["kind"].as_str().is_some_and(|kind| kind.ends_with("WebhookConfiguration"))
}

fn is_stage(object: &Value) -> bool {
    STAGE.iter().any(|kind| object["kind"] == *kind)
}

fn without_server_fields(object: &Value) -> Value {
    let mut object = object.clone();
    if let Some(metadata) = object["metadata"].as_object_mut() {
        metadata.retain(|key, _| !SERVER_SET.contains(&key.as_str()));
    }
    if let Some(fields) = object.as_object_mut() {
        fields.remove("status");
    }
    object
}

pub fn objects(text: &str) -> Vec<Value> {
    let documents =
        serde_yaml::Deserializer::from_str(text).map(|document| Value::deserialize(document).unwrap());
    documents
        .filter(|document| !document.is_null())
        .flat_map(|document| document["items"].as_array().cloned().unwrap_or(vec![document]))
        .collect()
}

impl<'a> Trial<'a> {
    pub fn new(plane: &'a Plane, case: &Case, method: Method) -> Self {
        let number = TRIALS.fetch_add(1, Ordering::Relaxed);
        let namespaces = Regex::new(r"\b(shop|platform|staging|tools)([^\w/.-])").unwrap();
        let read = |text: &str| objects(&namespaces.replace_all(text, format!("${{1}}-{number}$2")));
        let shared = case.shared_cluster().map(|path| std::fs::read_to_string(path).unwrap());
        let input = case
            .files
            .iter()
            .filter(|(name, _)| ![FACTS, PREVIOUS, ".kubehazard.yaml"].contains(&name.as_str()));
        let mut trial = Self {
            plane,
            method,
            facts: shared.as_deref().into_iter().chain(case.file(FACTS)).flat_map(read).collect(),
            previous: case.file(PREVIOUS).map(read).unwrap_or_default(),
            manifest: input.flat_map(|(_, text)| read(text)).collect(),
        };
        if !trial.all().any(|object| object["kind"] == "Node") {
            trial.facts.push(json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "only-node"}}));
        }
        // A mutating webhook that is in the cluster already, or has no backend here, is ours.
        let has_backend = trial.manifest.iter().any(|object| object["kind"] == "Service");
        let served = trial.facts.iter_mut().chain(trial.manifest.iter_mut().filter(|_| !has_backend));
        for configuration in served.filter(|object| object["kind"] == "MutatingWebhookConfiguration") {
            for webhook in configuration["webhooks"].as_array_mut().into_iter().flatten() {
                webhook["clientConfig"] = plane.webhook.client_config.clone();
            }
        }
        trial
    }

    fn all(&self) -> impl Iterator<Item = &Value> {
        self.facts.iter().chain(&self.previous).chain(&self.manifest)
    }

    fn namespaces(&self) -> std::collections::BTreeSet<&str> {
        self.all().filter_map(|object| object["metadata"]["namespace"].as_str()).collect()
    }

    /// What happens on the first install, or to the change from `previous.yaml`; and, if that
    /// leaves pods running, what happens in the end once they are rolled out again.
    pub fn run(&self) -> Result<(Observed, Observed), String> {
        let (first, state) = self.install()?;
        if !self.previous.is_empty()
            || state.ready.is_empty()
            || state.refusal.is_some()
            || self.manifest.iter().any(is_webhook)
        {
            return Ok((first.clone(), first));
        }
        self.restart()?;
        Ok((first, judge(&self.settle()?, &state)))
    }

    pub fn install(&self) -> Result<(Observed, State), String> {
        let webhooks = self.all().flat_map(|object| object["webhooks"].as_array().into_iter().flatten());
        if webhooks
            .filter_map(|webhook| webhook["clientConfig"]["url"].as_str())
            .any(|url| !url.starts_with("https://127.0.0.1:"))
        {
            return Err("a webhook's url leads off this machine, so the case can't be run".to_owned());
        }
        if self.all().any(|object| makes_pods(object) && object["metadata"]["namespace"].is_null()) {
            return Err("a workload names no namespace".to_owned());
        }
        self.set_stage()?;
        let mut running = State::default();
        if !self.previous.is_empty() {
            self.apply_previous().map_err(|message| format!("the previous version is refused: {message}"))?;
            running = self.settle_all(&self.previous)?;
        }
        let before = self.live_templates();
        if let Err(message) = self.apply(&self.manifest) {
            return Ok(((Outcome::Refused, message), State::default()));
        }
        let state = self.settle()?;
        let mut first = judge(&state, &running);
        if !self.previous.is_empty() && first.0 == Outcome::Works && self.was_ignored(&before)? {
            first.0 = Outcome::NoEffect;
        }
        Ok((first, state))
    }

    pub fn settle(&self) -> Result<State, String> {
        self.settle_all(&self.manifest)
    }

    pub fn has_webhooks(&self) -> bool {
        self.all().any(is_webhook)
    }

    /// What the case's namespaces hold of one resource.
    pub fn live(&self, root: &str, plural: &str) -> Vec<Value> {
        let of_namespace =
            |namespace| self.plane.api.list(&format!("/{root}/namespaces/{namespace}/{plural}"));
        self.namespaces().into_iter().flat_map(of_namespace).collect()
    }

    /// A question about no pods would have any answer, so there is at least one.
    pub fn pods(&self) -> Result<Vec<Value>, String> {
        Some(self.live("api/v1", "pods")).filter(|pods| !pods.is_empty()).ok_or("no pod was made".to_owned())
    }

    /// Replaces the manifest's objects of `kind`, so that no status of theirs is stale.
    pub fn make_anew(&self, kind: &str) -> Result<Vec<Value>, String> {
        let replace = |object: &Value| {
            self.plane.api.remove(&path_of(object));
            self.plane.api.create(object)
        };
        self.manifest.iter().filter(|object| object["kind"] == kind).map(replace).collect()
    }

    fn set_stage(&self) -> Result<(), String> {
        let api = &self.plane.api;
        let mut last_node = None;
        for kind in STAGE {
            for object in self.all().filter(|object| object["kind"] == kind) {
                if let Some(namespace) = object["metadata"]["namespace"].as_str() {
                    let _ = api.create(
                        &json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
                    );
                }
                let created =
                    api.create(&if kind == "Node" { as_ready_node(object) } else { object.clone() });
                created.map(drop).or_else(|message| {
                    if message.contains("already exists") { Ok(()) } else { Err(message) }
                })?;
                last_node = object["metadata"]["name"].as_str();
            }
        }
        self.namespaces().into_iter().for_each(|name| api.ensure_namespace(name));
        api.await_scheduler(last_node.unwrap())?;
        self.apply(&self.facts)?;
        self.facts.iter().try_for_each(|object| crate::dry_run::await_served(self.plane, object))
    }

    /// A live object gets its records of who wrote what back, as the next apply merges by them.
    fn apply_previous(&self) -> Result<(), String> {
        self.apply(&self.previous.iter().map(without_server_fields).collect::<Vec<_>>())?;
        for object in self.previous.iter().filter(|object| object["metadata"]["uid"].is_string()) {
            let mut records = json!({});
            if let Some(managers) = object.pointer("/metadata/managedFields") {
                records["managedFields"] = managers.clone();
            }
            if let Some(applied) = object["metadata"]["annotations"].get(LAST_APPLIED) {
                records["annotations"] = json!({LAST_APPLIED: applied});
            }
            self.plane.api.send("PATCH", &path_of(object), Some(&json!({"metadata": records})))?;
        }
        Ok(())
    }

    /// In order. Webhooks, quotas and the like take effect within milliseconds; waiting for that
    /// takes the race out.
    fn apply(&self, objects: &[Value]) -> Result<(), String> {
        let objects: Vec<_> = objects.iter().filter(|object| !is_stage(object)).collect();
        let has_volumes = self.all().any(|object| object["kind"] == "PersistentVolume");
        let takes_time = |object: &Value| {
            is_webhook(object)
                || ["ResourceQuota", "LimitRange", "PersistentVolume"]
                    .iter()
                    .any(|kind| object["kind"] == *kind)
                || (has_volumes && object["kind"] == "PersistentVolumeClaim")
        };
        for step in objects.split_inclusive(|object| takes_time(object)) {
            if self.method == Method::Create {
                step.iter().try_for_each(|object| self.plane.api.create(object).map(drop))?;
            } else {
                let server_side = format!("--server-side={}", self.method == Method::ServerSide);
                let stream: String = step.iter().map(|object| format!("{object}\n")).collect();
                let run =
                    self.plane.kubectl(&["apply", "--validate=false", &server_side, "-f", "-"], &stream);
                (run.code == 0).then_some(()).ok_or(run.stderr)?;
            }
            step.iter()
                .filter(|object| takes_time(object))
                .try_for_each(|object| self.plane.api.await_effect(object))?;
        }
        Ok(())
    }

    fn settle_all(&self, objects: &[Value]) -> Result<State, String> {
        let mut all = State::default();
        for object in objects {
            let job = (object["kind"] == "CronJob").then(|| self.run_now(object)).transpose()?;
            if let Some(workload) = job.as_ref().or(Some(object)).filter(|workload| makes_pods(workload)) {
                let state = settle(&self.plane.api, workload)?;
                all.ready.extend(state.ready);
                all.pending.extend(state.pending);
                all.refusal = all.refusal.or(state.refusal);
            }
        }
        Ok(all)
    }

    fn run_now(&self, cron_job: &Value) -> Result<Value, String> {
        let live = self.plane.api.get(&path_of(cron_job))?;
        let metadata = json!({"generateName": "now-", "namespace": live["metadata"]["namespace"]});
        self.plane.api.create(&json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": live["spec"]["jobTemplate"]["spec"]}))
    }

    /// What `kubectl rollout restart` does.
    fn restart(&self) -> Result<(), String> {
        let patch = json!({"spec": {"template": {"metadata": {"annotations": {"restarted": "once"}}}}});
        let mut rolling = self.manifest.iter().filter(|object| {
            ["Deployment", "StatefulSet", "DaemonSet"].iter().any(|kind| object["kind"] == *kind)
        });
        rolling.try_for_each(|object| self.plane.api.send("PATCH", &path_of(object), Some(&patch)).map(drop))
    }

    fn live_templates(&self) -> Vec<Value> {
        self.manifest
            .iter()
            .map(|object| self.plane.api.get(&path_of(object)).map_or(Value::Null, |live| pod_spec(&live)))
            .collect()
    }

    /// Whether a pod template is as it was, although a first install would give another.
    fn was_ignored(&self, before: &[Value]) -> Result<bool, String> {
        for ((object, before), after) in self.manifest.iter().zip(before).zip(self.live_templates()) {
            let mut fresh = object.clone();
            fresh["metadata"]["name"] = "fresh".into();
            if !before.is_null() && *before == after && pod_spec(&self.plane.api.dry_run(&fresh)?) != after {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn pod_spec(object: &Value) -> Value {
    let paths = ["/spec/template/spec", "/spec/jobTemplate/spec/template/spec"];
    paths.iter().find_map(|path| object.pointer(path)).cloned().unwrap_or_default()
}

/// A rollout is stuck if pods from `before` are still there, beside ones that can't be placed.
fn judge(state: &State, before: &State) -> Observed {
    match (&state.refusal, state.pending.first()) {
        (Some(refusal), _) => (Outcome::PodsRefused, refusal.clone()),
        (_, Some((_, reason))) if !state.ready.is_disjoint(&before.ready) => (Outcome::Stuck, reason.clone()),
        (_, Some((_, reason))) => (Outcome::Pending, reason.clone()),
        _ => (Outcome::Works, String::new()),
    }
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        let api = &self.plane.api;
        for configuration in self.all().filter(|object| is_webhook(object)) {
            api.remove(&path_of(configuration));
            let _ = api.await_webhooks(&configuration["kind"]);
        }
        self.all()
            .filter(|object| object["kind"] != "Namespace" && object["metadata"]["name"].is_string())
            .for_each(|object| api.remove(&path_of(object)));
        for namespace in self.namespaces() {
            // With no account to run as, a controller that is still at work can make no more pods.
            api.remove(&format!("/api/v1/namespaces/{namespace}/serviceaccounts"));
            for collection in ["apis/apps/v1/{}/replicasets", "apis/batch/v1/{}/jobs", "api/v1/{}/pods"] {
                api.remove(&format!("/{}", collection.replace("{}", &format!("namespaces/{namespace}"))));
            }
        }
    }
}
