//! The policies of `tests/policies/`: our verdicts and messages against the real admission plugin's.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::plane::{Api, Plane, path_of, wait_for};
use crate::support::policies::{Library, Request};

const FEWEST_POLICIES: usize = 40;

/// Each kind's changes reach admission in order, so once this policy refuses, all earlier ones do.
const BARRIER: &str = r#"
- {apiVersion: v1, kind: ConfigMap, metadata: {name: barrier, namespace: default}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: barrier}
  spec:
    paramKind: {apiVersion: v1, kind: ConfigMap}
    matchConstraints:
      resourceRules: [{apiGroups: [node.k8s.io], apiVersions: [v1], operations: [CREATE], resources: [runtimeclasses]}]
    validations: [{expression: "false", message: in force}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: barrier}
  spec:
    policyName: barrier
    validationActions: [Deny]
    paramRef: {name: barrier, namespace: default, parameterNotFoundAction: Allow}
"#;

fn install(api: &Api, library: &Library) {
    let create = |object: &Value| api.create(object).unwrap_or_else(|refusal| panic!("{object}: {refusal}"));
    for object in &library.given {
        create(object);
        if object["kind"] == "Namespace" {
            api.ensure_namespace(object["metadata"]["name"].as_str().unwrap());
        }
    }
    // Old versions come first, since some of them break their policy.
    let old = library.requests.iter().filter_map(|request| request.old.as_ref());
    let barrier: Vec<Value> = serde_yaml::from_str(BARRIER).unwrap();
    for object in old.chain(&library.policies_and_bindings).chain(&barrier) {
        create(object);
    }
    let probe = json!({"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": "probe"}, "handler": "none"});
    wait_for("the policies", || api.dry_run(&probe).err().filter(|said| said.ends_with("in force"))).unwrap();
}

/// Fails if the request is refused, or else the pod that its controller makes.
fn submit(api: &Api, request: &Request) -> Result<(), String> {
    let object = &request.object;
    if request.old.is_some() {
        let path = format!("{}?dryRun=All&fieldValidation=Strict", path_of(object));
        return api.send("PUT", &path, Some(object)).map(drop);
    }
    api.dry_run(object)?;
    if !["Deployment", "StatefulSet", "ReplicaSet", "Job"].iter().any(|kind| object["kind"] == *kind) {
        return Ok(());
    }
    api.create(object).unwrap();
    let [name, namespace] = ["name", "namespace"].map(|key| object["metadata"][key].as_str().unwrap());
    let is_own = |made: &Value| made["metadata"]["name"].as_str().unwrap().starts_with(name);
    let list = |what: &str| api.list(&format!("/api/v1/namespaces/{namespace}/{what}")).into_iter();
    let outcome = wait_for(&format!("a pod of {object}"), || {
        let refusal = list("events?fieldSelector=reason=FailedCreate").find(is_own);
        let refusal = refusal.map(|event| Err(event["message"].as_str().unwrap().to_owned()));
        refusal.or_else(|| list("pods").find(is_own).map(|_| Ok(())))
    });
    outcome.unwrap()
}

fn agrees(request: &Request, theirs: &Result<(), String>, ours: &[String]) -> bool {
    let Err(refusal) = theirs else { return ours.is_empty() };
    let Some((by, message)) = refusal.split_once(" denied request: ") else { return false };
    // Only the wording of a run-time error is the interpreter's own.
    let is_same = |own: &String| own.contains(message) || message.contains("resulted in error");
    by.contains(&format!("ValidatingAdmissionPolicy '{}'", request.policy)) && ours.iter().any(is_same)
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn policy_verdicts_agree_with_the_admission_plugin() {
    let library = Library::load();
    let plane = Plane::start();
    install(&plane.api, &library);
    let theirs: Vec<_> = library.requests.par_iter().map(|request| submit(&plane.api, request)).collect();
    let answered = || library.requests.iter().zip(&theirs);

    let mismarked: Vec<_> = answered()
        .filter(|(request, theirs)| match theirs {
            Ok(()) => request.is_marked_refused,
            Err(refusal) => !request.is_marked_refused || !refusal.contains(" denied request: "),
        })
        .map(|(request, theirs)| format!("{}\n  the server says {theirs:?}", request.object))
        .collect();
    assert!(mismarked.is_empty(), "{} are marked wrongly:\n{}", mismarked.len(), mismarked.join("\n"));

    let disagreements: Vec<_> = answered()
        .zip(library.our_refusals())
        .filter(|((request, theirs), ours)| !agrees(request, theirs, ours))
        .map(|((request, theirs), ours)| {
            format!("{}\n  we say {ours:?}\n  the server says {theirs:?}", request.object)
        })
        .collect();
    assert!(disagreements.is_empty(), "{} disagree:\n{}", disagreements.len(), disagreements.join("\n"));

    let policies = |is_refused: bool| -> BTreeSet<_> {
        answered()
            .filter(|(_, theirs)| theirs.is_err() == is_refused)
            .map(|(request, _)| &request.policy)
            .collect()
    };
    let with_both = policies(true).intersection(&policies(false)).count();
    let refused = theirs.iter().filter(|verdict| verdict.is_err()).count();
    println!("{with_both} policies have both verdicts; of {} objects, {refused} are refused", theirs.len());
    assert!(with_both >= FEWEST_POLICIES, "only {with_both} policies have both verdicts");
}
