//! Claims about a whole install, put to the real kubectl or Helm with nothing staged for them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use regex::Regex;
use serde_json::{Value, json};

use crate::plane::{Plane, path_of, wait_for};
use crate::support::case::{Case, PREVIOUS};
use crate::support::sandbox::{Run, Sandbox};
use crate::trial::{Observed, Outcome, objects};

/// Each install has namespaces and API groups of its own, so that no cache knows them.
static INSTALLS: AtomicUsize = AtomicUsize::new(0);

struct Install<'a> {
    plane: &'a Plane,
    /// For the release, and for objects that name none.
    namespace: String,
    tool: &'a str,
}

/// `text` is what the case expects the cluster to say.
pub fn run(plane: &Plane, case: &Case, claimed: Outcome, text: &str) -> Result<Observed, String> {
    let number = INSTALLS.fetch_add(1, Ordering::Relaxed);
    let names = Regex::new(r"\b(shop|platform|staging|tools)\b").unwrap();
    let files = case.files.iter().map(|(name, text)| {
        (name.as_str(), names.replace_all(text, format!("${{1}}-install-{number}")).into_owned())
    });
    let (previous, files): (Vec<_>, Vec<_>) = files.partition(|(name, _)| *name == PREVIOUS);
    let mut arguments = case.header("args").unwrap_or_default().split_whitespace();
    let tool = arguments.find(|word| *word == "--applied-by").and_then(|_| arguments.next());
    let install = Install { plane, namespace: format!("install-{number}"), tool: tool.unwrap_or("kubectl") };
    plane.api.ensure_namespace(&install.namespace);
    if !previous.is_empty() {
        let run = install.deploy(&previous, "60s")?;
        if run.code != 0 {
            return Err(format!("previous.yaml doesn't install: {}", run.stderr));
        }
    }
    let run = install.deploy(&files, if claimed == Outcome::InstallFails { "2s" } else { "60s" })?;
    let all: Vec<_> = files.iter().chain(&previous).flat_map(|(_, text)| objects(text)).collect();
    let observed = if run.code == 0 {
        let gone: Vec<_> = all.iter().filter(|object| !install.has(object)).map(describe).collect();
        (if gone.is_empty() { Outcome::Installs } else { Outcome::InstallDeletes }, gone.join(", "))
    } else {
        // A timeout proves nothing until the cluster has said why.
        let said = || format!("{}{}", run.stderr, json!(install.list("events")));
        let is_explained = || (claimed != Outcome::InstallFails || said().contains(text)).then_some(());
        wait_for(&format!("{text:?} after {}", run.stderr), is_explained)?;
        (Outcome::InstallFails, said())
    };
    install.clear_up(&all);
    Ok(observed)
}

fn describe(object: &Value) -> String {
    format!("{} {}", object["kind"].as_str().unwrap(), object["metadata"]["name"].as_str().unwrap())
}

impl Install<'_> {
    fn deploy(&self, files: &[(&str, String)], timeout: &str) -> Result<Run, String> {
        let stream = || files.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("---\n");
        match self.tool {
            "kubectl" => Ok(self.plane.kubectl(&["apply", "-f", "-"], &stream())),
            "kubectl-server-side" => {
                Ok(self.plane.kubectl(&["apply", "--server-side", "-f", "-"], &stream()))
            }
            "helm4" => Ok(self.helm(files, timeout)),
            other => Err(format!("{other} can't be run")),
        }
    }

    fn helm(&self, files: &[(&str, String)], timeout: &str) -> Run {
        let chart = Sandbox::with(&[("Chart.yaml", "{apiVersion: v2, name: case, version: 1.0.0}")]);
        for (name, text) in files {
            chart.write(
                &if name.starts_with("crds/") { (*name).to_owned() } else { format!("templates/{name}") },
                text,
            );
        }
        let mut command = self.plane.client("helm");
        command.args(["upgrade", "--install", "--timeout", timeout, "--namespace", &self.namespace, "case"]);
        command.arg(chart.path(""));
        std::thread::scope(|scope| {
            let helm = scope.spawn(|| command.output().unwrap());
            while !helm.is_finished() {
                self.finish_pods_of_jobs();
                std::thread::sleep(Duration::from_millis(40));
            }
            helm.join().unwrap().into()
        })
    }

    /// Nothing runs containers, so a Job's pod succeeds as soon as it exists.
    fn finish_pods_of_jobs(&self) {
        for pod in self.list("pods").iter().filter(|pod| pod["metadata"]["labels"]["job-name"].is_string()) {
            let name = pod["metadata"]["name"].as_str().unwrap();
            let path = format!("/api/v1/namespaces/{}/pods/{name}/status", self.namespace);
            // A failed write means that the pod is gone.
            let _ = self.plane.api.send("PATCH", &path, Some(&json!({"status": {"phase": "Succeeded"}})));
        }
    }

    fn list(&self, resource: &str) -> Vec<Value> {
        self.plane.api.list(&format!("/api/v1/namespaces/{}/{resource}", self.namespace))
    }

    fn has(&self, object: &Value) -> bool {
        let mut object = object.clone();
        let is_cluster_wide = object["kind"] == "Namespace" || object["kind"] == "CustomResourceDefinition";
        if !is_cluster_wide && object["metadata"]["namespace"].is_null() {
            object["metadata"]["namespace"] = json!(self.namespace);
        }
        self.plane
            .api
            .get(&path_of(&object))
            .is_ok_and(|live| live["metadata"]["deletionTimestamp"].is_null())
    }

    /// What is left in the install's own namespaces makes no pods, and troubles no other case.
    fn clear_up(&self, objects: &[Value]) {
        for crd in objects.iter().filter(|object| object["kind"] == "CustomResourceDefinition") {
            self.plane.api.remove(&path_of(crd));
        }
        let kinds = "deployments,replicasets,jobs,pods";
        self.plane.kubectl(&["delete", kinds, "--all", "--wait=false", "--namespace", &self.namespace], "");
    }
}
