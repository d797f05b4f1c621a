//! The expressions that the unit tests of `src/kube/cel` answer, put to the API server.

use serde_json::{Value, json};

use crate::plane::{Plane, wait_for};

/// The server cuts a long list of warnings short.
const PER_POLICY: usize = 12;
const LAST_WARNING: &str = "the policy is in force";

fn policy(name: &str, expressions: &[&str]) -> Value {
    let validations = expressions.iter().map(|it| json!({"expression": it}));
    let last = json!({"expression": "false", "message": LAST_WARNING});
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingAdmissionPolicy",
        "metadata": {"name": name},
        "spec": {
            "matchConstraints": {"resourceRules": [{
                "apiGroups": ["apps"], "apiVersions": ["v1"], "resources": ["deployments"],
                "operations": ["CREATE"], "resourceNames": [name],
            }]},
            "validations": validations.chain([last]).collect::<Vec<_>>(),
        },
    })
}

fn enforce(plane: &Plane, name: &str, expressions: &[&str]) {
    let binding = json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingAdmissionPolicyBinding",
        "metadata": {"name": name},
        "spec": {"policyName": name, "validationActions": ["Warn"]},
    });
    plane.api.create(&policy(name, expressions)).unwrap();
    plane.api.create(&binding).unwrap();
}

fn warnings(plane: &Plane, name: &str, mut object: Value) -> Vec<String> {
    object["metadata"]["name"] = name.into();
    let all = wait_for("a policy to be in force", || {
        let run = plane.kubectl(&["create", "--dry-run=server", "-f", "-"], &object.to_string());
        run.stderr.contains(LAST_WARNING).then_some(run.stderr)
    });
    all.unwrap().lines().filter(|line| !line.contains(LAST_WARNING)).map(str::to_owned).collect()
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn the_server_gives_the_same_answers() {
    let data: Value = serde_yaml::from_str(include_str!("../../src/kube/cel/expressions.yaml")).unwrap();
    let lines = |section: &str| data[section].as_str().unwrap().lines();
    let plane = Plane::start();
    plane.api.ensure_namespace("default");
    let refusal = |source: &str| plane.api.dry_run(&policy("trial", &[source])).err();

    let compiling = lines("refused").chain(lines("holds_when_stored")).filter(|it| refusal(it).is_none());
    let mut wrong: Vec<_> = compiling.map(|source| format!("compiles: {source}")).collect();
    let failures: Vec<_> = lines("fails").map(|line| line.split_once(" => ").unwrap()).collect();
    let mut sources: Vec<_> = lines("holds").chain(failures.iter().map(|(source, _)| *source)).collect();
    sources.retain(|source| refusal(source).map(|message| wrong.push(message)).is_none());

    let names: Vec<_> = (0..sources.len().div_ceil(PER_POLICY)).map(|at| format!("cel-{at}")).collect();
    for (name, expressions) in names.iter().zip(sources.chunks(PER_POLICY)) {
        enforce(&plane, name, expressions);
    }
    let mut heard: Vec<_> =
        names.iter().flat_map(|name| warnings(&plane, name, data["object"].clone())).collect();
    for (source, words) in failures {
        let start = format!("'{source}' resulted in error");
        match heard
            .iter()
            .position(|line| line.split_once(&start).is_some_and(|(_, rest)| rest.contains(words)))
        {
            Some(at) => drop(heard.remove(at)),
            None => wrong.push(format!("does not fail with {words:?}: {source}")),
        }
    }
    wrong.extend(heard);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
