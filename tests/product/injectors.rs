//! What a finding about an injector says, which the cases in `testdata/` don't compare.

use crate::support::case::Case;

fn finding_of(rule: &str, name: &str) -> String {
    let is_wanted = |case: &Case| case.rule == rule && case.name.trim_end_matches(".yaml").ends_with(name);
    Case::all().into_iter().find(is_wanted).unwrap().check().json()["findings"][0].to_string()
}

#[test]
fn the_help_names_the_annotation_that_decides() {
    let finding = |name| finding_of("job-sidecar-never-exits", name);
    let asks_by = |domain| format!(r#"{domain}/proxy-enable-native-sidecar: \"true\""#);
    assert!(finding("/linkerd-stable-wins-ordinary").contains(&asks_by("config.linkerd.io")));
    assert!(finding("/linkerd").contains(&asks_by("config.alpha.linkerd.io")));
}

#[test]
fn an_injector_out_of_view_may_be_set_to_native_sidecars() {
    let has_doubt = |name| finding_of("job-sidecar-never-exits", name).contains("not set to native sidecars");
    assert!(has_doubt("/dapr") && has_doubt("/istio-unseen-before-1-33"));
    assert!(!has_doubt("/dapr-set-ordinary") && !has_doubt("/vault"));
}

#[test]
fn kuma_refuses_a_pod_only_for_a_missing_token_volume() {
    let finding = |name| finding_of("token-off-breaks-injector", name);
    assert!(finding("/kuma-token-volume-missing").contains("will be refused"));
    assert!(finding("/kuma-pod-label").contains("will get a sidecar that crashes"));
}
