//! What an API server does with one object, and what our findings say that it does.

use serde_json::{Value, json};

use crate::plane::Api;
use crate::support::sandbox::Sandbox;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Refused,
    /// The object is accepted, and those that its controller makes of it are not.
    PodsRefused,
    ClaimsRefused,
    JobsRefused,
    /// It is accepted without one of its fields.
    Dropped,
    Accepted,
}

impl Verdict {
    pub fn parse(words: &str) -> Self {
        match words {
            "refused" => Self::Refused,
            "pods refused" => Self::PodsRefused,
            "claims refused" => Self::ClaimsRefused,
            "jobs refused" => Self::JobsRefused,
            "dropped" => Self::Dropped,
            "accepted" => Self::Accepted,
            _ => panic!("unknown verdict `{words}`"),
        }
    }

    pub fn is_a_refusal(self) -> bool {
        self < Self::Dropped
    }

    pub fn claimed_by(finding: &Value) -> Self {
        let message = finding["message"].as_str().unwrap();
        if finding["rule"] == "dropped-field" {
            Self::Dropped
        } else if message.contains(" no pods") {
            Self::PodsRefused
        } else if !message.contains("will be refused") && !message.contains("server refuses") {
            Self::Accepted
        } else if message.contains("every pod of ") {
            Self::PodsRefused
        } else if message.contains("every claim of ") {
            Self::ClaimsRefused
        } else if message.contains("every Job of ") {
            Self::JobsRefused
        } else {
            Self::Refused
        }
    }

    /// Each refusal with its message, the object's own first, from strict dry runs. There is always one verdict.
    pub fn of_server(api: &Api, object: &Value) -> Vec<(Self, String)> {
        let stored = match api.dry_run(object) {
            Ok(stored) => stored,
            Err(message) => return vec![(Self::Refused, message)],
        };
        let mut verdicts = Vec::new();
        let mut has_lost = !holds(&stored, object);
        for (refusal, made) in made_from(&stored) {
            match api.dry_run(&made) {
                Ok(stored) => has_lost |= !holds(&stored["spec"], &made["spec"]),
                Err(message) => verdicts.push((refusal, message)),
            }
        }
        if verdicts.is_empty() {
            verdicts.push((if has_lost { Self::Dropped } else { Self::Accepted }, String::new()));
        }
        verdicts
    }
}

/// Whether every value that was sent is still there.
fn holds(stored: &Value, sent: &Value) -> bool {
    match sent {
        Value::Object(entries) => entries.iter().all(|(key, value)| holds(&stored[key], value)),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| holds(&stored[index], item)),
        Value::Null => true,
        _ => stored == sent || (stored.is_null() && sent == ""),
    }
}

/// The first Job, pod and claims that a controller makes from a stored object.
fn made_from(stored: &Value) -> Vec<(Verdict, Value)> {
    let (spec, owner) = (&stored["spec"], stored["metadata"]["name"].as_str().unwrap_or_default());
    let make = |api_version: &str, kind: &str, name: &str, template: &Value| {
        let (labels, annotations) = (&template["metadata"]["labels"], &template["metadata"]["annotations"]);
        let namespace = &stored["metadata"]["namespace"];
        let metadata =
            json!({"name": name, "namespace": namespace, "labels": labels, "annotations": annotations});
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": template["spec"]})
    };
    let mut pod = make("v1", "Pod", "made", &spec["template"]);
    match stored["kind"].as_str().unwrap() {
        "CronJob" => vec![(Verdict::JobsRefused, make("batch/v1", "Job", "made", &spec["jobTemplate"]))],
        "Deployment" => {
            pod["metadata"]["labels"]["pod-template-hash"] = "0123456789".into();
            vec![(Verdict::PodsRefused, pod)]
        }
        "DaemonSet" | "ReplicaSet" | "Job" => vec![(Verdict::PodsRefused, pod)],
        "StatefulSet" => {
            pod["metadata"]["labels"]["controller-revision-hash"] = format!("{owner}-0123456789").into();
            pod["spec"]["hostname"] = format!("{owner}-0").into();
            pod["spec"]["subdomain"] = spec["serviceName"].clone();
            let mut volumes = pod["spec"]["volumes"].as_array().cloned().unwrap_or_default();
            let mut claims = Vec::new();
            for template in spec["volumeClaimTemplates"].as_array().into_iter().flatten() {
                let name = template["metadata"]["name"].as_str().unwrap_or_default();
                let claim = format!("{name}-{owner}-0");
                volumes.retain(|volume| volume["name"] != name);
                volumes.push(json!({"name": name, "persistentVolumeClaim": {"claimName": claim}}));
                claims.push((Verdict::ClaimsRefused, make("v1", "PersistentVolumeClaim", &claim, template)));
            }
            pod["spec"]["volumes"] = volumes.into();
            [claims, vec![(Verdict::PodsRefused, pod)]].concat()
        }
        _ => Vec::new(),
    }
}

/// Our findings on each object. Each has a folder, and so a bundle, of its own.
pub fn findings_on(objects: &[&Value], minor: u32) -> Vec<Vec<Value>> {
    let sandbox = Sandbox::with(&[]);
    for (position, object) in objects.iter().enumerate() {
        sandbox.write(&format!("{position}/object.json"), serde_json::to_string_pretty(object).unwrap());
    }
    let (rules, version) = ("schema,values,prestop-exceeds-grace", format!("1.{minor}"));
    let run = sandbox.check(&["--select", rules, "--kubernetes-version", &version]);
    assert_ne!(run.code, 2, "{}", run.stderr);
    let mut findings = vec![Vec::new(); objects.len()];
    for finding in run.json()["findings"].as_array().unwrap() {
        let position: usize = finding["file"].as_str().unwrap().split('/').next().unwrap().parse().unwrap();
        findings[position].push(finding.clone());
    }
    findings
}
