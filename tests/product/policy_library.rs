//! The policies of `tests/policies/` and of `examples/policies/`.

use crate::support::case::project_path;
use crate::support::policies::Library;
use crate::support::sandbox::Sandbox;

#[test]
fn each_object_gets_the_verdict_that_it_is_marked_with() {
    let library = Library::load();
    let wrong: Vec<_> = (library.requests.iter().zip(library.our_refusals()))
        .filter(|(request, ours)| ours.is_empty() == request.is_marked_refused)
        .map(|(request, ours)| format!("{}: {}\n  we say {ours:?}", request.policy, request.object))
        .collect();
    assert!(
        wrong.is_empty(),
        "{} of {} are wrong:\n{}",
        wrong.len(),
        library.requests.len(),
        wrong.join("\n")
    );
}

const WEB: &str = "
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {app.kubernetes.io/name: web, team: shop}}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: 'registry.example/web:1'}]}
";

#[test]
fn each_example_policy_refuses_its_own_fault_alone() {
    let policies = project_path("examples/policies");
    let check = |manifest: &str| {
        Sandbox::with(&[("web.yaml", manifest)]).check(&["web.yaml", "--policy", policies.to_str().unwrap()])
    };
    assert_eq!(check(WEB).findings(), [""; 0]);
    for (good, bad, rule, message) in [
        ("registry.example/", "other.example/", "allowed-registries", "other.example/web:1"),
        (", team: shop", "", "required-labels", "missing labels: team"),
        ("  replicas: 2\n", "", "replica-floor", "at least 2 replicas, not 1"),
    ] {
        let run = check(&WEB.replace(good, bad));
        let finding = &run.json()["findings"][0];
        assert_eq!((run.code, run.findings().len()), (1, 1), "{}", run.stdout);
        assert_eq!(finding["rule"], format!("policy/{rule}"));
        assert!(finding["message"].as_str().unwrap().contains(message), "{finding}");
    }
}

#[test]
fn both_versions_of_an_updated_pod_have_what_admission_gave_it() {
    let pod =
        "{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web}]}}";
    let policy = "
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: accounts}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [UPDATE], resources: [pods]}]}
  validations:
    - expression: 'false'
      messageExpression: oldObject.spec.serviceAccountName + ' to ' + object.spec.serviceAccountName
";
    let sandbox = Sandbox::with(&[("new.yaml", pod), ("old.yaml", pod), ("policy.yaml", policy)]);
    let run = sandbox.check(&["new.yaml", "--previous", "old.yaml", "--policy", "policy.yaml"]);
    assert!(run.stdout.contains("default to default"), "{}", run.stdout);
}
