//! Random commits to a generated repository. `--new-only` must give the findings of a full check
//! less those of a full check of the base, whatever has been renamed, reordered or merged between.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::git::{git, with_first_commit};
use crate::support::sandbox::{Run, Sandbox};

const COMMITS: usize = 8;

/// One folder. Each name in the repository is used once, so a message shows which finding it is.
#[derive(Clone)]
struct App {
    name: String,
    folder: String,
    is_root: bool,
    /// A key that starts with `typo` is a finding of its own. An item needn't have anything to go by.
    tolerations: Vec<Value>,
    /// A finding if it is above the CRD's maximum.
    shards: u32,
}

#[derive(Clone)]
struct Repository {
    apps: Vec<App>,
    maximum: u32,
    names_used: usize,
    with_roots: bool,
}

impl Repository {
    fn new_name(&mut self, stem: &str) -> String {
        self.names_used += 1;
        format!("{stem}{}", self.names_used)
    }

    fn add_app(&mut self, rng: &mut Rng) {
        let (name, folder) = (self.new_name("app"), self.new_name("apps/folder"));
        let tolerations = (0..rng.usize(..3)).map(|_| self.toleration(rng)).collect();
        let is_root = self.with_roots && rng.bool();
        self.apps.push(App { name, folder, is_root, tolerations, shards: rng.u32(1..10) });
    }

    fn toleration(&mut self, rng: &mut Rng) -> Value {
        let mut item = json!({"operator": "Exists"});
        if rng.bool() {
            item["key"] = self.new_name("pool").into();
        }
        if rng.bool() {
            item[self.new_name("typo")] = "x".into();
        }
        item
    }

    fn change(&mut self, rng: &mut Rng) {
        let at = rng.usize(..self.apps.len());
        match rng.usize(..8) {
            0 => self.add_app(rng),
            1 if self.apps.len() > 1 => drop(self.apps.remove(at)),
            2 => self.apps[at].folder = self.new_name("moved/folder"),
            3 => rng.shuffle(&mut self.apps[at].tolerations),
            4 => self.maximum = rng.u32(1..10),
            5 => self.apps[at].shards = rng.u32(1..10),
            6 => drop(self.apps[at].tolerations.pop()),
            _ => {
                let item = self.toleration(rng);
                self.apps[at].tolerations.insert(0, item);
            }
        }
    }

    fn files(&self) -> BTreeMap<String, Value> {
        let shards =
            json!({"type": "object", "properties": {"shards": {"type": "integer", "maximum": self.maximum}}});
        let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": shards}}});
        let crd = json!({
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": "queues.example.com"},
            "spec": {
                "group": "example.com", "scope": "Namespaced", "names": {"kind": "Queue", "plural": "queues"},
                "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
            },
        });
        let mut files = BTreeMap::from([("crds/queues.yaml".to_owned(), crd)]);
        for App { name, folder, is_root, tolerations, shards } in &self.apps {
            let object = |api_version: &str, kind: &str, spec: Value| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec});
            let pod = json!({"tolerations": tolerations, "containers": [{"name": "app", "image": "app:1"}]});
            files.insert(format!("{folder}/pod.yaml"), object("v1", "Pod", pod));
            files.insert(
                format!("{folder}/queue.yaml"),
                object("example.com/v1", "Queue", json!({"shards": shards})),
            );
            if *is_root {
                files.insert(
                    format!("{folder}/kustomization.yaml"),
                    json!({"resources": ["pod.yaml", "queue.yaml"]}),
                );
            }
        }
        files
    }

    fn stage(&self, sandbox: &Sandbox) {
        ["apps", "moved"].iter().for_each(|folder| _ = std::fs::remove_dir_all(sandbox.path(folder)));
        self.files()
            .iter()
            .for_each(|(path, value)| sandbox.write(path, serde_yaml::to_string(value).unwrap()));
        git(sandbox, &["add", "-A"]);
    }
}

/// By what each finding says, which owes nothing to how the product tells findings apart.
fn by_meaning(run: &Run) -> BTreeMap<String, Value> {
    assert_ne!(run.code, 2, "{}", run.stderr);
    let typo = regex::Regex::new(r"typo\d+").unwrap();
    let meaning = |finding: &Value| {
        let typo = typo.find(finding["message"].as_str().unwrap()).map(|found| found.as_str().to_owned());
        (format!("{} {} {typo:?}", finding["rule"], finding["object"]["name"]), finding.clone())
    };
    let findings = run.json()["findings"].as_array().unwrap().clone();
    let all: BTreeMap<_, _> = findings.iter().map(meaning).collect();
    assert_eq!(all.len(), findings.len());
    all
}

/// Gives how many findings were new, and how many were old.
fn replay(seed: u64, with_roots: bool) -> (usize, usize) {
    let rng = &mut Rng::with_seed(seed);
    let mut repository = Repository { apps: Vec::new(), maximum: 5, names_used: 0, with_roots };
    (0..4).for_each(|_| repository.add_app(rng));
    let sandbox = with_first_commit(Sandbox::with(&[("README", "")]));
    let publish = || {
        git(&sandbox, &["commit", "-q", "--allow-empty", "-m", "next"]);
        git(&sandbox, &["update-ref", "refs/remotes/origin/main", "HEAD"]);
    };
    git(&sandbox, &["remote", "add", "origin", "."]);
    let (mut new_count, mut old_count) = (0, 0);
    for commit in 0..COMMITS {
        let is_merge = commit > 0 && rng.usize(..4) == 0;
        if is_merge {
            git(&sandbox, &["branch", "-f", "side"]);
            repository.change(rng);
        }
        repository.stage(&sandbox);
        publish();
        let before = by_meaning(&sandbox.check(&[]));
        if is_merge {
            git(&sandbox, &["checkout", "-q", "--detach", "side"]);
            git(&sandbox, &["commit", "-q", "--allow-empty", "-m", "side"]);
            git(&sandbox, &["merge", "-q", "--no-commit", "--no-ff", "origin/main"]);
        }
        (0..rng.usize(1..4)).for_each(|_| repository.change(rng));
        repository.stage(&sandbox);

        let mut expected = by_meaning(&sandbox.check(&[]));
        old_count += expected.keys().filter(|meaning| before.contains_key(*meaning)).count();
        expected.retain(|meaning, _| !before.contains_key(meaning));
        new_count += expected.len();
        let hook = sandbox.check(&["--tracked", "--base", "auto", "--new-only"]);
        assert_eq!(by_meaning(&hook), expected, "seed {seed}, commit {commit}");
        let uncached = sandbox.check(&["--base", "origin/main", "--new-only", "--no-cache"]);
        assert_eq!(uncached.stdout, hook.stdout, "seed {seed}, commit {commit}");
        publish();
    }
    (new_count, old_count)
}

fn replay_all(seeds: u64, with_roots: bool) {
    let first: u64 = std::env::var("KUBEHAZARD_SEED").map_or(0, |seed| seed.parse().unwrap());
    let counts = (first..first + seeds).into_par_iter().map(|seed| replay(seed, with_roots));
    let (new, old) = counts.reduce(|| (0, 0), |one, other| (one.0 + other.0, one.1 + other.1));
    assert!(new > 0 && old > 0, "{new} new, {old} old");
}

#[test]
fn new_only_is_the_difference_of_two_full_checks() {
    replay_all(6, false);
}

#[test]
fn new_only_is_the_difference_of_two_full_checks_with_roots() {
    replay_all(4, true);
}
