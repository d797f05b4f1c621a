//! Where the API server stops a costly expression, and where we do.

use serde_json::{Value, json};

use crate::plane::{Plane, wait_for};
use crate::support::policies::documents;
use crate::support::sandbox::Sandbox;

/// Each is true, and costs as the square of a ConfigMap's keys.
const EXPRESSIONS: [&str; 7] = [
    "object.data.all(a, object.data.all(b, a == b || object.data[a] != object.data[b]))",
    "object.data.all(a, !object.data.exists(b, b.startsWith(a + '/')))",
    "object.data.all(a, object.data.filter(b, b.contains(a)).size() > 0)",
    "object.data.all(a, object.data.map(b, b.lowerAscii()).size() > 0)",
    "object.data.all(a, object.data.exists_one(b, a == b))",
    "object.data.all(a, object.data.all(b, b.matches('^key[0-9]+$') && has(object.metadata.name)))",
    "object.data.all(a, object.data.all(b, b in ['x', 'y'] || object.?data.hasValue()))",
];
const EXCEEDED: &str = "actual cost limit exceeded";

fn config_map(policy: usize, keys: usize) -> Value {
    let data: Value = (0..keys).map(|number| (format!("key{number:04}"), format!("{number:04}"))).collect();
    let metadata = json!({"name": format!("keys-{policy}-{keys}"), "namespace": "default", "labels": {"policy": policy.to_string()}});
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data})
}

fn policy_and_binding(number: usize) -> [Value; 2] {
    let (version, metadata) = ("admissionregistration.k8s.io/v1", json!({"name": format!("cost-{number}")}));
    let rule = json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["configmaps"]});
    let constraints =
        json!({"resourceRules": [rule], "objectSelector": {"matchLabels": {"policy": number.to_string()}}});
    let spec = json!({"matchConstraints": constraints, "validations": [{"expression": EXPRESSIONS[number]}]});
    let binding = json!({"policyName": metadata["name"], "validationActions": ["Deny"]});
    [
        json!({"apiVersion": version, "kind": "ValidatingAdmissionPolicy", "metadata": metadata, "spec": spec}),
        json!({"apiVersion": version, "kind": "ValidatingAdmissionPolicyBinding", "metadata": metadata, "spec": binding}),
    ]
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn a_costly_expression_stops_at_the_servers_limit() {
    let plane = Plane::start_api_server();
    let policies: Vec<_> = (0..EXPRESSIONS.len()).flat_map(policy_and_binding).collect();
    policies.iter().for_each(|object| drop(plane.api.create(object).unwrap()));
    let is_refused =
        |policy, keys| plane.api.dry_run(&config_map(policy, keys)).is_err_and(|why| why.contains(EXCEEDED));
    // For each object: whether the server refuses it, and whether it is far enough off the limit that we must know.
    let mut objects = Vec::new();
    for policy in 0..EXPRESSIONS.len() {
        wait_for("the policy", || is_refused(policy, 1000).then_some(())).unwrap();
        let first_refused = Vec::from_iter(0..1000).partition_point(|keys| !is_refused(policy, *keys));
        let sizes = [first_refused * 9 / 10, first_refused - 1, first_refused, first_refused * 11 / 10];
        objects.extend(
            sizes.map(|keys| {
                (config_map(policy, keys), keys >= first_refused, keys.abs_diff(first_refused) > 1)
            }),
        );
    }
    let sandbox = Sandbox::with(&[
        ("facts.yaml", &documents(policies.iter())),
        ("objects.yaml", &documents(objects.iter().map(|it| &it.0))),
    ]);
    let report =
        sandbox.check(&["objects.yaml", "--facts", "facts.yaml", "--select", "admission-policy"]).json();
    let (mut wrong, mut undecided) = (Vec::new(), 0);
    for (object, is_refused, must_know) in &objects {
        let name = object["metadata"]["name"].as_str().unwrap();
        let says = |list: &str, key: &str, words: &str| {
            let mut texts = report[list].as_array().unwrap().iter().map(|it| it[key].as_str().unwrap());
            texts.any(|text| text.contains(words) && text.split([' ', '/', ':']).any(|word| word == name))
        };
        match (says("findings", "message", EXCEEDED), says("unchecked", "reason", "cost limit")) {
            (_, true) if !must_know => undecided += 1,
            (ours, false) if ours == *is_refused => {}
            ours => wrong.push(format!(
                "{name}: the server's refusal is {is_refused}; ours and our doubt are {ours:?}"
            )),
        }
    }
    println!("of the {} objects within one key of the limit, {undecided} are undecided", objects.len() / 2);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
