//! A small client for the API server.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

const CLUSTER_SCOPED: [&str; 7] = [
    "Node",
    "Namespace",
    "MutatingWebhookConfiguration",
    "ValidatingWebhookConfiguration",
    "ClusterRole",
    "ClusterRoleBinding",
    "CustomResourceDefinition",
];

#[derive(Clone)]
pub struct Api {
    agent: ureq::Agent,
    pub url: String,
    token: String,
}

/// The collection that `object` belongs to.
fn collection_of(object: &Value) -> String {
    let (version, kind) = (object["apiVersion"].as_str().unwrap(), object["kind"].as_str().unwrap());
    let root = if version.contains('/') { "apis" } else { "api" };
    let scope = match object["metadata"]["namespace"].as_str() {
        Some(namespace) if !CLUSTER_SCOPED.contains(&kind) => format!("namespaces/{namespace}/"),
        _ => String::new(),
    };
    let plural = format!("{}s", kind.to_lowercase()).replace("sss", "sses").replace("cys", "cies");
    format!("/{root}/{version}/{scope}{plural}")
}

pub fn path_of(object: &Value) -> String {
    format!("{}/{}", collection_of(object), object["metadata"]["name"].as_str().unwrap())
}

impl Api {
    pub fn new(port: u16, certificate_pem: &str, token: &str) -> Self {
        let roots = RootCerts::new_with_certs(&[Certificate::from_pem(certificate_pem.as_bytes()).unwrap()]);
        let config = ureq::Agent::config_builder().tls_config(TlsConfig::builder().root_certs(roots).build());
        let config = config
            .proxy(None)
            .http_status_as_error(false)
            .max_idle_connections(32)
            .max_idle_connections_per_host(32);
        Self {
            agent: config.build().into(),
            url: format!("https://127.0.0.1:{port}"),
            token: token.to_owned(),
        }
    }

    fn open(
        &self,
        method: &str,
        path: &str,
        body: Option<&Value>,
    ) -> Result<ureq::http::Response<ureq::Body>, String> {
        let media_type = if method == "PATCH" { "application/merge-patch+json" } else { "application/json" };
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = request
            .header("Authorization", format!("Bearer {}", self.token))
            .header("Content-Type", media_type);
        let response = match body {
            Some(body) => self.agent.run(request.body(body.to_string()).unwrap()),
            None => self.agent.run(request.body(()).unwrap()),
        };
        response.map_err(|error| error.to_string())
    }

    /// The answer, or the server's message.
    pub fn send(&self, method: &str, path: &str, body: Option<&Value>) -> Result<Value, String> {
        let mut response = self.open(method, path, body)?;
        let text = response.body_mut().read_to_string().map_err(|error| error.to_string())?;
        let answer: Value = serde_json::from_str(&text).unwrap_or(Value::String(text));
        if response.status().is_success() {
            Ok(answer)
        } else {
            Err(answer["message"].as_str().map_or_else(|| answer.to_string(), str::to_owned))
        }
    }

    pub fn get(&self, path: &str) -> Result<Value, String> {
        self.send("GET", path, None)
    }

    pub fn list(&self, path: &str) -> Vec<Value> {
        let Ok(mut list) = self.get(path) else { return Vec::new() };
        let mut items: Vec<Value> = serde_json::from_value(list["items"].take()).unwrap_or_default();
        for item in &mut items {
            item["apiVersion"] = list["apiVersion"].clone();
            item["kind"] = list["kind"].as_str().and_then(|kind| kind.strip_suffix("List")).into();
        }
        items
    }

    pub fn create(&self, object: &Value) -> Result<Value, String> {
        self.send("POST", &format!("{}?fieldValidation=Strict", collection_of(object)), Some(object))
    }

    /// What `object` would be stored as.
    pub fn dry_run(&self, object: &Value) -> Result<Value, String> {
        self.send(
            "POST",
            &format!("{}?dryRun=All&fieldValidation=Strict", collection_of(object)),
            Some(object),
        )
    }

    /// Removes an object or a collection at once. One that is gone already is fine.
    pub fn remove(&self, path: &str) {
        let _ = self.send(
            "DELETE",
            path,
            Some(&json!({"gracePeriodSeconds": 0, "propagationPolicy": "Background"})),
        );
    }

    /// Every existing object, and then each change, until the server ends the stream.
    pub fn watch(&self, path: &str) -> Result<impl Iterator<Item = Value> + use<>, String> {
        let body = self.open("GET", &format!("{path}?watch=1&resourceVersion=0"), None)?.into_body();
        Ok(BufReader::new(body.into_reader())
            .lines()
            .map_while(|line| serde_json::from_str(&line.ok()?).ok()))
    }
}
