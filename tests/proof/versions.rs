//! Our verdict for a stated version, against the API server of that version.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::plane::Plane;
use crate::support::policies::merged;
use crate::verdict::{Verdict, findings_on};

const KNOWN_MINORS: RangeInclusive<u32> = 25..=37;

/// An entry of `versions.yaml`.
pub struct Example {
    pub object: Value,
    pub entry: String,
    /// Each verdict, from the version in which it starts to hold.
    verdicts: Vec<(u32, Verdict)>,
}

impl Example {
    pub fn all() -> Vec<Self> {
        let file: Value = serde_yaml::from_str(include_str!("versions.yaml")).unwrap();
        let mut examples = Vec::new();
        for base in file["bases"].as_array().unwrap() {
            let entries = file[base["kind"].as_str().unwrap()].as_array().unwrap();
            examples.extend(entries.iter().map(|entry| Self::new(base, entry)));
        }
        examples
    }

    fn new(base: &Value, entry: &Value) -> Self {
        let mut patch = entry.as_object().unwrap().clone();
        let [is, pod, container, spread] = ["is", "pod", "container", "spread"].map(|key| patch.remove(key));
        let mut object = merged(merged(base.clone(), &json!({"metadata": {"name": "web"}})), &patch.into());
        let mut edit = |in_pod: &str, patch: Option<Value>| {
            let Some(patch) = patch else { return };
            let pods = ["/spec/jobTemplate/spec/template/spec", "/spec/template/spec", "/spec"];
            let pod = pods.into_iter().find(|pod| object.pointer(pod).is_some()).unwrap();
            let part = object.pointer_mut(&format!("{pod}{in_pod}")).unwrap();
            *part = merged(part.take(), &patch);
        };
        let constraint = json!({"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule"});
        edit("/containers/0", container);
        edit("", spread.map(|spread| json!({"topologySpreadConstraints": [merged(constraint, &spread)]})));
        edit("", pod);
        let step = |step: &str| match step.split_once(" from 1.") {
            Some((words, minor)) => (minor.parse().unwrap(), Verdict::parse(words)),
            None => (0, Verdict::parse(step)),
        };
        let verdicts = is.unwrap().as_str().unwrap().split("; ").map(step).collect();
        Self { object, entry: format!("{} {entry}", base["kind"]), verdicts }
    }

    pub fn verdict_in(&self, minor: u32) -> Verdict {
        self.verdicts.iter().rfind(|(since, _)| *since <= minor).unwrap().1
    }
}

#[test]
fn each_example_gets_its_verdict_in_every_version() {
    let examples = Example::all();
    let objects: Vec<_> = examples.iter().map(|example| &example.object).collect();
    let mut failures = Vec::new();
    for minor in KNOWN_MINORS {
        for (example, findings) in examples.iter().zip(findings_on(&objects, minor)) {
            let claimed = findings.iter().map(Verdict::claimed_by).min().unwrap_or(Verdict::Accepted);
            let has_error = findings.iter().any(|finding| finding["severity"] == "error");
            if claimed != example.verdict_in(minor) || (has_error && !claimed.is_a_refusal()) {
                failures.push(format!("1.{minor}: {claimed:?} for {}", example.entry));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn the_server_gives_each_example_its_verdict() {
    let plane = Plane::start_api_server();
    let (examples, minor) = (Example::all(), plane.minor());
    let mut failures = Vec::new();
    for example in &examples {
        let (verdict, message) = Verdict::of_server(&plane.api, &example.object).remove(0);
        if verdict != example.verdict_in(minor) {
            failures.push(format!("{verdict:?} for {}: {message}", example.entry));
        }
    }
    assert!(failures.is_empty(), "on 1.{minor}:\n{}", failures.join("\n"));
    println!("1.{minor}: {} examples agree", examples.len());
}
