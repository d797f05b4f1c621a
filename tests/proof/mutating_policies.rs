//! The policies of `tests/mutations.yaml`: the objects that we make of theirs, against the real plugin's.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::plane::{Api, Plane, wait_for};
use crate::support::policies::{documents, expand, merged, rule_for};
use crate::support::sandbox::Sandbox;

const FEWEST_POLICIES: usize = 20;
const VERSION: &str = "admissionregistration.k8s.io/v1beta1";

/// Holds each object, as our validating policies see it, to the one that the server made. What the
/// server allocates is unknown offline, and the same with or without a mutation.
const COMPARISON: &str = r#"
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: same}
spec:
  paramKind: {apiVersion: proof.example/v1, kind: Made}
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE], resources: ["*"]}]
  matchConditions:
    - {name: own, expression: "object.kind == params.made.kind && object.metadata.namespace == params.made.metadata.namespace"}
    - {name: named, expression: "object.metadata.?generateName.orValue(object.metadata.name).startsWith(params.metadata.name)"}
  variables:
    - {name: skipped, expression: "['priority', 'preemptionPolicy', 'clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy']"}
    - {name: ours, expression: "object.?spec.orValue({}).transformMap(k, v, !(k in variables.skipped), v)"}
    - {name: theirs, expression: "params.made.?spec.orValue({}).transformMap(k, v, !(k in variables.skipped), v)"}
  validations:
    - expression: variables.ours == variables.theirs
    - expression: object.?data == params.made.?data && object.metadata.?annotations == params.made.metadata.?annotations
    - expression: has(object.metadata.generateName) || object.metadata.?labels == params.made.metadata.?labels
    - expression: has(object.metadata.generateName) || object.metadata.?finalizers == params.made.metadata.?finalizers
"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    resources: Vec<String>,
    #[serde(default)]
    spec: Value,
    /// Expressions that start with `[` are JSON patches, and the others apply configurations.
    mutations: Vec<String>,
    params: Option<Value>,
    #[serde(default)]
    changes: Vec<Value>,
    #[serde(default)]
    leaves: Vec<Value>,
    #[serde(default)]
    refuses: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Changed,
    Left,
    Refused,
}

fn installed(name: &str, entry: &Entry) -> [Value; 2] {
    let mutation = |text: &String| match text.starts_with('[') {
        true => json!({"patchType": "JSONPatch", "jsonPatch": {"expression": text}}),
        false => json!({"patchType": "ApplyConfiguration", "applyConfiguration": {"expression": text}}),
    };
    let rules: Vec<_> = entry.resources.iter().map(|it| rule_for(it)).collect();
    let mut spec = json!({
        "matchConstraints": {"resourceRules": rules}, "reinvocationPolicy": "Never",
        "mutations": entry.mutations.iter().map(mutation).collect::<Vec<_>>(),
    });
    let mut binding = json!({"policyName": name, "matchResources": {"namespaceSelector": {"matchLabels": {"policy": name}}}});
    if entry.params.is_some() {
        spec["paramKind"] = json!({"apiVersion": "v1", "kind": "ConfigMap"});
        binding["paramRef"] =
            json!({"name": "settings", "namespace": name, "parameterNotFoundAction": "Deny"});
    }
    let spec = if entry.spec.is_null() { spec } else { merged(spec, &entry.spec) };
    [("MutatingAdmissionPolicy", spec), ("MutatingAdmissionPolicyBinding", binding)].map(
        |(kind, spec)| json!({"apiVersion": VERSION, "kind": kind, "metadata": {"name": name}, "spec": spec}),
    )
}

/// The object as the server would store it. With `of_pods`, the first pod that it makes.
fn submit(api: &Api, object: &Value, of_pods: bool) -> Result<Value, String> {
    if !of_pods {
        return api.dry_run(object);
    }
    api.create(object)?;
    let [name, namespace] = ["name", "namespace"].map(|key| object["metadata"][key].as_str().unwrap());
    let pods = || api.list(&format!("/api/v1/namespaces/{namespace}/pods")).into_iter();
    wait_for("a pod", || pods().find(|pod| pod["metadata"]["name"].as_str().unwrap().starts_with(name)))
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn mutated_objects_equal_the_servers() {
    let entries: BTreeMap<String, Entry> = serde_yaml::from_str(include_str!("../mutations.yaml")).unwrap();
    let (mut given, mut policies, mut requests) = (Vec::new(), Vec::new(), Vec::new());
    for (name, entry) in &entries {
        given.push(expand(&json!({"kind": "Namespace"}), name, name));
        given.extend(
            entry
                .params
                .iter()
                .map(|data| expand(&json!({"kind": "ConfigMap", "data": data}), "settings", name)),
        );
        policies.extend(installed(name, entry));
        for (shorts, fate) in
            [(&entry.changes, Fate::Changed), (&entry.leaves, Fate::Left), (&entry.refuses, Fate::Refused)]
        {
            for short in shorts {
                // The name of a token's volume is random.
                let short = merged(json!({"pod": {"automountServiceAccountToken": false}}), short);
                let object = expand(&short, &format!("object{:03}", requests.len()), name);
                let of_pods = entry.resources == ["pods"] && object["kind"] != "Pod";
                requests.push((name, object, of_pods, fate));
            }
        }
    }

    let plane = Plane::start_with_mutating_policies();
    for object in given.iter().chain(&policies) {
        plane.api.create(object).unwrap_or_else(|refusal| panic!("{object}: {refusal}"));
    }
    entries.keys().for_each(|name| plane.api.ensure_namespace(name));
    // Changes reach admission in order, so once the last policy works, all do.
    let last = expand(&json!({"kind": "ConfigMap"}), "probe", entries.keys().last().unwrap());
    wait_for("the policies", || {
        plane.api.dry_run(&last).ok().filter(|it| it["metadata"]["labels"].is_object())
    })
    .unwrap();
    let answers: Vec<_> =
        requests.iter().map(|(_, object, of_pods, _)| submit(&plane.api, object, *of_pods)).collect();
    let made = requests.iter().zip(&answers).filter_map(|((_, object, ..), answer)| {
        let mut made = answer.clone().ok()?;
        made["metadata"].as_object_mut().unwrap().remove("managedFields");
        Some(json!({"apiVersion": "proof.example/v1", "kind": "Made", "metadata": {"name": object["metadata"]["name"]}, "made": made}))
    });

    let sandbox = Sandbox::with(&[
        ("given.yaml", &documents(given.iter())),
        ("mutating.yaml", &documents(policies.iter())),
        ("comparison.yaml", &format!("{COMPARISON}{}", documents(made.collect::<Vec<_>>().iter()))),
        ("objects.yaml", &documents(requests.iter().map(|request| &request.1))),
    ]);
    let rules_by_object = |flags: &[&str]| {
        let common = [
            "objects.yaml",
            "--facts",
            "given.yaml",
            "--policy",
            "comparison.yaml",
            "--select",
            "admission-policy",
        ];
        let report = sandbox.check(&[&common, flags].concat()).json();
        let gaps = report["unchecked"].as_array().unwrap().iter().filter(|it| it["code"] == "not-evaluated");
        assert_eq!(gaps.map(Value::to_string).collect::<Vec<_>>(), [""; 0]);
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let findings = report["findings"].as_array().unwrap().iter();
        findings.map(|it| (text(&it["object"]["name"]), text(&it["rule"]))).collect::<BTreeSet<_>>()
    };
    let (without, with) = (rules_by_object(&[]), rules_by_object(&["--facts", "mutating.yaml"]));
    let mut wrong = Vec::new();
    for ((policy, object, _, fate), answer) in requests.iter().zip(&answers) {
        let has = |all: &BTreeSet<_>, rule: &str| {
            all.contains(&(object["metadata"]["name"].as_str().unwrap().to_owned(), format!("policy/{rule}")))
        };
        let theirs = if answer.is_err() {
            Fate::Refused
        } else if has(&without, "same") {
            Fate::Changed
        } else {
            Fate::Left
        };
        if theirs != *fate || has(&with, "same") || has(&with, policy) != answer.is_err() {
            let answer = answer.as_ref().map(|it| {
                json!([it["metadata"]["labels"], it["metadata"]["annotations"], it["spec"]]).to_string()
            });
            wrong.push(format!(
                "{policy}, marked {fate:?} and {theirs:?} by the server: {object}\n  it says {answer:?}"
            ));
        }
    }
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
    let changing = entries.values().filter(|entry| !entry.changes.is_empty()).count();
    println!(
        "{} policies, of which {changing} change something, agree on {} objects",
        entries.len(),
        requests.len()
    );
    assert!(changing >= FEWEST_POLICIES);
}
