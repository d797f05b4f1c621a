//! The files of a small repository, and what the tests ask of a run on one.

use crate::support::sandbox::{Run, Sandbox};

/// Repels itself, but stops a pod before it starts one. `antiaffinity-surge` warns on `maxUnavailable`
/// if that becomes 0, and on `topologyKey` if the strategy goes.
pub const SAFE_WEB: &str = "apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: web}}
              topologyKey: kubernetes.io/hostname
      containers: [{name: web, image: registry.example/web:1}]
";

/// Makes [`SAFE_WEB`] stuck.
pub const NO_POD_MAY_STOP: &str = "apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
";

pub const NONE: [&str; 0] = [];

/// [`SAFE_WEB`], but surging.
pub fn web_with(max_unavailable: &str) -> String {
    let surging = SAFE_WEB.replace("maxSurge: 0", "maxSurge: 1");
    surging.replace("maxUnavailable: 1", &format!("maxUnavailable: {max_unavailable}"))
}

/// A Helm template that is safe if `pipeline` gives 1, and stuck if it gives 0.
pub fn web_template(pipeline: &str) -> String {
    let template = web_with(&format!("{{{{ {pipeline} }}}}"));
    template.replace("maxSurge: 1", &format!("maxSurge: {{{{ sub 1 ({pipeline}) }}}}"))
}

/// Adds a chart that is safe with its own values, and stuck with `values-prod.yaml`.
pub fn add_chart(sandbox: &Sandbox, directory: &str) {
    let name = directory.rsplit('/').next().unwrap();
    let write = |file: &str, text: &str| sandbox.write(&format!("{directory}/{file}"), text);
    write("Chart.yaml", &format!("apiVersion: v2\nname: {name}\nversion: 1.0.0\n"));
    write("values.yaml", "unavailable: 1\n");
    write("values-prod.yaml", "unavailable: 0\n");
    // The comment leaves no line behind, so rendered lines differ from the template's.
    let template = format!("{{{{- /*\nThe web tier.\n*/ -}}}}\n{}", web_template(".Values.unavailable"));
    write("templates/web.yaml", &template);
}

pub fn append(sandbox: &Sandbox, file: &str, text: &str) {
    sandbox.write(file, std::fs::read_to_string(sandbox.path(file)).unwrap() + text);
}

/// The `antiaffinity-surge` warning on the first line of `file` that holds `text`.
pub fn surge_at(sandbox: &Sandbox, file: &str, text: &str) -> String {
    let content = std::fs::read_to_string(sandbox.path(file)).unwrap();
    let line = content.lines().position(|line| line.contains(text)).unwrap() + 1;
    format!("{file}:{line} warning antiaffinity-surge")
}

/// Every path in the sandbox, with its content if it is a file.
pub fn everything_in(sandbox: &Sandbox) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
    let entries = walkdir::WalkDir::new(sandbox.path(".")).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let mut all: Vec<_> = paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect();
    all.sort();
    all
}

impl Run {
    pub fn objects(&self) -> u64 {
        self.json()["summary"]["objects"].as_u64().unwrap()
    }

    /// The files that went unchecked with this code.
    pub fn unchecked(&self, code: &str) -> Vec<String> {
        self.unchecked_field(code, "file")
    }

    pub fn reasons(&self, code: &str) -> String {
        self.unchecked_field(code, "reason").join("\n")
    }

    /// A field of each occurrence of each finding, by JSON pointer, sorted.
    pub fn occurrences(&self, pointer: &str) -> Vec<String> {
        let json = self.json();
        let findings = json["findings"].as_array().unwrap().iter();
        let all = findings.flat_map(|finding| finding["occurrences"].as_array().unwrap());
        let field = |one: &serde_json::Value| Some(one.pointer(pointer)?.as_str()?.to_owned());
        let mut fields: Vec<_> = all.filter_map(field).collect();
        fields.sort();
        fields
    }

    /// Each finding as `file severity rule`, where no one line is the right one.
    pub fn findings_by_file(&self) -> Vec<String> {
        let line = regex::Regex::new(r":\d+ ").unwrap();
        self.findings().iter().map(|finding| line.replace(finding, " ").into_owned()).collect()
    }

    fn unchecked_field(&self, code: &str, field: &str) -> Vec<String> {
        let json = self.json();
        let entries = json["unchecked"].as_array().unwrap().iter().filter(|entry| entry["code"] == code);
        entries.map(|entry| entry[field].as_str().unwrap().to_owned()).collect()
    }
}
