//! A policy as a rule: selected, explained and limited like any other.

use crate::manifests::deployment;
use crate::support::sandbox::Sandbox;

fn policy(name: &str, expression: &str) -> String {
    format!(
        "apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {{name: {name}}}
spec:
  matchConstraints:
    resourceRules: [{{operations: [CREATE], apiGroups: ['*'], apiVersions: [v1], resources: [deployments, secrets]}}]
  validations:
    - expression: \"{expression}\"
      messageExpression: \"'it has ' + string(object.?data.pin.orValue('too few'))\"
---
"
    )
}

fn sandbox(policies: &[(&str, &str)]) -> Sandbox {
    let text: String = policies.iter().map(|(name, expression)| policy(name, expression)).collect();
    let config = "policies: [rules/all.yaml]\n";
    Sandbox::with(&[
        ("app/web.yaml", &deployment("replicas: 1", "")),
        ("rules/all.yaml", &text),
        (".kubehazard.yaml", config),
    ])
}

#[test]
fn a_policy_is_selected_by_its_name_and_a_misspelt_one_is_an_error() {
    let sandbox = sandbox(&[("floor", "object.spec.replicas > 1"), ("never", "false")]);
    let rules = |flags: &[&str]| -> Vec<_> {
        let findings = sandbox.check(&[&["app"], flags].concat()).findings();
        findings.iter().map(|finding| finding.rsplit(' ').next().unwrap().to_owned()).collect()
    };
    assert_eq!(rules(&[]), ["policy/never", "policy/floor"]);
    assert_eq!(rules(&["--select", "policy/floor"]), ["policy/floor"]);
    assert_eq!(rules(&["--ignore", "policy"]), [""; 0]);
    assert_eq!(rules(&["--ignore", "policy", "--extend-select", "policy/never"]), ["policy/never"]);
    let misspelt = sandbox.check(&["app", "--select", "policy/flor"]);
    assert_eq!(misspelt.code, 2);
    assert!(misspelt.stderr.contains("did you mean `floor`"), "{}", misspelt.stderr);
}

#[test]
fn a_finding_quotes_the_field_and_the_expression_and_is_explained() {
    let sandbox = sandbox(&[("floor", "object.spec.replicas > 1")]);
    let shown = sandbox.run(&["check", "app"]).stdout + &sandbox.run(&["explain", "policy/floor"]).stdout;
    insta::assert_snapshot!(shown);
    let sarif = sandbox.run(&["check", "app", "--format", "sarif"]).json();
    assert_eq!(
        sarif["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap().last().unwrap()["id"],
        "policy/floor"
    );
}

#[test]
fn a_runaway_expression_is_stopped_with_a_message() {
    let nested = (0..12)
        .fold("true".to_owned(), |inner, depth| format!("[0,1,2,3,4,5,6,7,8,9].all(v{depth}, {inner})"));
    let run = sandbox(&[("slow", &nested)]).check(&["app"]);
    assert_eq!(run.code, 1);
    assert!(run.json()["findings"][0]["message"].to_string().contains("actual cost limit exceeded"));
}

#[test]
fn what_needs_the_cluster_is_not_evaluated() {
    let run =
        sandbox(&[("who", "authorizer.group('apps').resource('deployments').check('create').allowed()")])
            .check(&["app"]);
    let unchecked = run.json()["unchecked"].to_string();
    assert_eq!(run.code, 0);
    assert!(
        unchecked.contains("not-evaluated") && unchecked.contains("policy/who on Deployment shop/web"),
        "{unchecked}"
    );
}

#[test]
fn a_message_never_holds_a_secrets_value() {
    let sandbox = sandbox(&[("never", "false")]);
    sandbox.write("db.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\ndata: {pin: OTg3NjU0}\n");
    let run = sandbox.run(&["check", "db.yaml"]);
    assert_eq!((run.code, run.stdout.contains("OTg3NjU0")), (1, false));
}
