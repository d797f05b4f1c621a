//! Argo CD's repository server, ApplicationSet controller and API server, on loopback.
//! The application controller is not run, so nothing is ever synced.

use std::collections::BTreeSet;
use std::net::TcpStream;

use serde_json::{Value, json};

use super::Deployed;
use crate::plane::{Plane, free_ports, path_of, wait_for};
use crate::support::sandbox::Sandbox;

const APPLICATIONS: &str = "/apis/argoproj.io/v1alpha1/namespaces/argocd/applications";
const LOCAL_SERVER: &str = "https://kubernetes.default.svc";
const LOCAL_NAME: &str = "in-cluster";

pub struct ArgoCd {
    plane: Plane,
    agent: ureq::Agent,
    url: String,
    /// For checkouts and sockets. It is removed after the programs have stopped.
    _scratch: Sandbox,
}

fn object(version: &str, kind: &str, name: &str, field: &str, content: Value) -> Value {
    let metadata =
        json!({"name": name, "namespace": "argocd", "labels": {"app.kubernetes.io/part-of": "argocd"}});
    json!({"apiVersion": version, "kind": kind, "metadata": metadata, field: content})
}

fn definition(kind: &str) -> Value {
    let plural = format!("{}s", kind.to_lowercase());
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.argoproj.io")},
        "spec": {
            "group": "argoproj.io", "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
            "versions": [{
                "name": "v1alpha1", "served": true, "storage": true, "subresources": {"status": {}},
                "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
            }],
        },
    })
}

fn install(plane: &Plane) {
    let api = &plane.api;
    api.ensure_namespace("argocd");
    for kind in ["Application", "ApplicationSet", "AppProject"] {
        api.create(&definition(kind)).unwrap();
        let collection = format!("/apis/argoproj.io/v1alpha1/{}s", kind.to_lowercase());
        wait_for(kind, || api.get(&collection).ok()).unwrap();
    }
    let key: String = std::iter::repeat_with(fastrand::alphanumeric).take(40).collect();
    let anything = json!({"sourceRepos": ["*"], "destinations": [{"server": "*", "namespace": "*"}]});
    for object in [
        object("v1", "ConfigMap", "argocd-cm", "data", json!({"admin.enabled": "false"})),
        object("v1", "Secret", "argocd-secret", "stringData", json!({"server.secretkey": key})),
        object("argoproj.io/v1alpha1", "AppProject", "default", "spec", anything),
    ] {
        api.create(&object).unwrap();
    }
}

fn deployer_name(object: &Value) -> String {
    format!("{} argocd/{}", object["kind"].as_str().unwrap(), object["metadata"]["name"].as_str().unwrap())
}

impl ArgoCd {
    pub fn start() -> Self {
        let (mut plane, scratch) = (Plane::start_api_server(), Sandbox::with(&[]));
        install(&plane);
        let [temporary, socket, plugins, kubeconfig] =
            [scratch.path(""), scratch.path("ask-pass.sock"), scratch.path("plugins"), plane.kubeconfig()]
                .map(|path| path.to_str().unwrap().to_owned());
        // Each listener is on all interfaces unless it is given an address.
        let ports = free_ports();
        let [redis, repo, repo_metrics, set_metrics, probe, webhook, api, api_metrics] = ports;
        plane.spawn("redis-server", "redis-server", &format!("--bind 127.0.0.1 --port {redis}"), &[]);
        let cluster = "--kubeconfig=kubeconfig --namespace=argocd --repo-server-plaintext";
        let listen = format!("--address=127.0.0.1 --metrics-address=127.0.0.1 --redis=127.0.0.1:{redis}");
        let roles = [
            ("argocd-repo-server", format!("{listen} --port={repo} --metrics-port={repo_metrics} --disable-tls")),
            ("argocd-applicationset-controller", format!(
                "{cluster} --argocd-repo-server=127.0.0.1:{repo} --enable-scm-providers=false
                 --metrics-addr=127.0.0.1:{set_metrics} --probe-addr=127.0.0.1:{probe} --webhook-addr=127.0.0.1:{webhook}"
            )),
            ("argocd-server", format!(
                "{cluster} {listen} --port={api} --metrics-port={api_metrics} --repo-server=127.0.0.1:{repo}
                 --insecure --disable-auth"
            )),
        ];
        for ((role, flags), port) in roles.iter().zip([repo, probe, api]) {
            let variables = [
                ("ARGOCD_BINARY_NAME", *role),
                ("ARGOCD_GPG_ENABLED", "false"),
                ("ARGOCD_ASK_PASS_SOCK", &socket),
                ("ARGOCD_PLUGINSOCKFILEPATH", &plugins),
                ("ARGOCD_K8S_CLIENT_QPS", "500"),
                // With these two, the local cluster's address leads to this control plane.
                ("ARGOCD_FAKE_IN_CLUSTER", "true"),
                ("KUBECONFIG", &kubeconfig),
                ("TMPDIR", &temporary),
            ];
            plane.spawn(role, "argocd", flags, &variables);
            let listening = wait_for(role, || {
                plane.assert_running();
                TcpStream::connect(("127.0.0.1", port)).ok()
            });
            listening.unwrap();
        }
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        Self { plane, agent, url: format!("http://127.0.0.1:{api}/api/v1"), _scratch: scratch }
    }

    pub fn kubernetes_version(&self) -> String {
        format!("1.{}", self.plane.minor())
    }

    /// What Argo CD makes of `objects`, or its first error. Nothing is left for the next case.
    pub fn deploy(&self, objects: &[Value]) -> Result<Deployed, String> {
        self.plane.assert_running();
        let (clusters, deployers): (Vec<_>, Vec<_>) = objects.iter().partition(|it| it["kind"] == "Secret");
        for cluster in &clusters {
            self.plane.api.create(cluster).unwrap();
        }
        if !clusters.is_empty() {
            self.await_clusters(&clusters);
        }
        let deployed = self.follow(&deployers);
        self.remove(objects);
        if !clusters.is_empty() {
            self.await_clusters(&[]);
        }
        deployed
    }

    fn follow(&self, deployers: &[&Value]) -> Result<Deployed, String> {
        let mut deployed = Deployed::new();
        for deployer in deployers {
            if deployer["kind"] == "ApplicationSet" {
                deployed.insert(deployer_name(deployer), Some(self.generate(deployer)?));
            } else {
                self.plane.api.create(deployer).unwrap();
            }
        }
        for application in self.plane.api.list(APPLICATIONS) {
            let destination = &application["spec"]["destination"];
            let is_local = destination["server"] == LOCAL_SERVER || destination["name"] == LOCAL_NAME;
            let objects = is_local.then(|| self.manifests(&application)).transpose()?;
            deployed.insert(deployer_name(&application), objects);
        }
        Ok(deployed)
    }

    /// The Applications that the controller creates for `set`, or the error in its status.
    fn generate(&self, set: &Value) -> Result<Vec<Value>, String> {
        let api = &self.plane.api;
        let uid = api.create(set).unwrap()["metadata"]["uid"].take();
        let outcome = wait_for(&deployer_name(set), || {
            let live = api.get(&path_of(set)).ok()?;
            let conditions = live["status"]["conditions"].as_array()?;
            let holding =
                |kind: &str| conditions.iter().find(|it| it["type"] == kind && it["status"] == "True");
            match holding("ErrorOccurred") {
                Some(error) => Some(Err(error["message"].as_str().unwrap().to_owned())),
                None => holding("ResourcesUpToDate").map(|_| Ok(())),
            }
        });
        outcome.unwrap()?;
        let mut applications = api.list(APPLICATIONS);
        applications.retain(|it| it["metadata"]["ownerReferences"][0]["uid"] == uid);
        Ok(applications)
    }

    /// What the repository server renders for `application`, with the namespace that a sync would add.
    fn manifests(&self, application: &Value) -> Result<Vec<Value>, String> {
        let name = application["metadata"]["name"].as_str().unwrap();
        // The server answers from a cache, which may still hold an earlier case's Application.
        let cached = wait_for("Argo CD's API server", || {
            let list = self.get(&format!("applications?name={name}")).ok()?;
            (list["items"][0]["metadata"]["uid"] == application["metadata"]["uid"]).then_some(())
        });
        cached.unwrap();
        let answer = self.get(&format!("applications/{name}/manifests"))?;
        let parse = |text: &Value| {
            let object = serde_json::from_str(text.as_str().unwrap()).unwrap();
            super::compare::with_default_namespace(object, &application["spec"]["destination"]["namespace"])
        };
        Ok(answer["manifests"].as_array().into_iter().flatten().map(parse).collect())
    }

    fn get(&self, path: &str) -> Result<Value, String> {
        let mut response =
            self.agent.get(format!("{}/{path}", self.url)).call().map_err(|error| error.to_string())?;
        let text = response.body_mut().read_to_string().unwrap();
        let answer: Value = serde_json::from_str(&text).map_err(|_| text.clone())?;
        if response.status().is_success() {
            Ok(answer)
        } else {
            Err(answer["message"].as_str().map_or(text, str::to_owned))
        }
    }

    /// Removes `objects` and every Application, whose finalizers no controller here would clear.
    fn remove(&self, objects: &[Value]) {
        let api = &self.plane.api;
        objects.iter().for_each(|object| api.remove(&path_of(object)));
        // The controller's cache may still hold a removed ApplicationSet, and bring its Applications
        // back. It reads changes in order, so once it acts on a later one, that has stopped.
        let barrier = Self::barrier(json!({"list": {"elements": []}}));
        self.generate(&barrier).unwrap();
        api.remove(&path_of(&barrier));
        let emptied = wait_for("the Applications to go", || {
            let applications = api.list(APPLICATIONS);
            for path in applications.iter().map(path_of) {
                let _ = api.send("PATCH", &path, Some(&json!({"metadata": {"finalizers": null}})));
                api.remove(&path);
            }
            applications.is_empty().then_some(())
        });
        emptied.unwrap();
    }

    /// An ApplicationSet with an Application for each cluster that `generator` gives.
    fn barrier(generator: Value) -> Value {
        let name = format!("barrier-{}", fastrand::u64(..));
        let template = json!({
            "metadata": {"name": format!("{name}-{{{{nameNormalized}}}}"), "annotations": {"cluster": "{{name}}"}},
            "spec": {"project": "default", "destination": {"server": "{{server}}"}},
        });
        let spec = json!({"generators": [generator], "template": template});
        object("argoproj.io/v1alpha1", "ApplicationSet", &name, "spec", spec)
    }

    /// Until the controller knows exactly the clusters of `secrets`, beside the local one.
    fn await_clusters(&self, secrets: &[&Value]) {
        let names = |names: Vec<&Value>| -> BTreeSet<String> {
            names.iter().filter_map(|name| name.as_str()).chain([LOCAL_NAME]).map(str::to_owned).collect()
        };
        let wanted = names(secrets.iter().map(|secret| &secret["stringData"]["name"]).collect());
        let known = wait_for("the clusters", || {
            let barrier = Self::barrier(json!({"clusters": {}}));
            let generated = self.generate(&barrier);
            self.remove(&[barrier]);
            let seen =
                names(generated.ok()?.iter().map(|it| &it["metadata"]["annotations"]["cluster"]).collect());
            (seen == wanted).then_some(())
        });
        known.unwrap();
    }
}
