//! What a finding says of the feature gate that it rests on.

use serde_json::Value;

use crate::support::sandbox::Sandbox;

fn only_finding(manifest: &str, rule: &str, version: &str) -> Value {
    let run =
        Sandbox::with(&[("app.yaml", manifest)]).check(&["--select", rule, "--kubernetes-version", version]);
    let findings = run.json()["findings"].as_array().unwrap().clone();
    assert_eq!(findings.len(), 1, "{findings:?}");
    findings[0].clone()
}

#[test]
fn of_several_dropped_fields_the_one_that_matters_is_blamed() {
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: cpu}, spec: {hard: {limits.cpu: 9}}}";
    let mut fields = [
        "resources: {limits: {cpu: 1}}",
        "hostUsers: false",
        "securityContext: {supplementalGroupsPolicy: Strict}",
    ];
    for _ in 0..fields.len() {
        let spec = format!("{{{}, containers: [{{name: web, image: web}}]}}", fields.join(", "));
        let text = format!(
            "---\n{quota}\n---\n{{apiVersion: v1, kind: Pod, metadata: {{name: web}}, spec: {spec}}}"
        );
        let finding = only_finding(&text, "quota-needs-resources", "1.32");
        assert_eq!(
            finding["condition"],
            "the feature gate PodLevelResources is off, as it is by default before 1.34"
        );
        fields.rotate_left(1);
    }
}

#[test]
fn a_hook_that_loses_its_sleep_is_offered_a_command() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\n\
               spec: {containers: [{name: web, image: web, lifecycle: {preStop: {sleep: {seconds: 7}}}}]}";
    let finding = only_finding(pod, "api-refuses", "1.29");
    assert!(finding["message"].as_str().unwrap().contains("Kubernetes 1.29 drops `sleep`"), "{finding}");
    assert!(finding["help"].as_str().unwrap().ends_with("exec: {command: [sleep, \"7\"]}"), "{finding}");
}
