//! Files that a test compares a cluster's objects with.

use crate::support::sandbox::Sandbox;

const PARTIAL: &str = "{apiVersion: v1, kind: Service, metadata: {name: cart}, spec: {type: NodePort}}";

#[test]
fn only_an_expectation_in_a_test_folder_may_be_incomplete() {
    let owned = PARTIAL.replace("name: cart", "name: cart, ownerReferences: [{kind: Shop, name: shop}]");
    for (file, text, code) in [
        ("e2e-tests/compare/cart.yaml", owned.as_str(), 0),
        ("tests/scale/01-assert.yaml", PARTIAL, 0),
        ("tests/scale/02-errors.yaml", PARTIAL, 0),
        ("tests/scale/01-install.yaml", PARTIAL, 1),
        ("latest/cart.yaml", owned.as_str(), 1),
        ("prod/assert.yaml", PARTIAL, 1),
    ] {
        assert_eq!(Sandbox::with(&[(file, text)]).check(&[]).code, code, "{file}");
    }
}

#[test]
fn a_file_with_chainsaw_expressions_is_a_template() {
    let sandbox = Sandbox::with(&[
        ("settings.yaml", crate::manifests::CONFIG_MAP),
        ("e2e/key.yaml", &PARTIAL.replace("type: NodePort", "(length(ports)): 1")),
        ("e2e/value.yaml", &PARTIAL.replace("NodePort", "(env('TYPE'))")),
    ]);
    let run = sandbox.check(&[]);
    assert_eq!((run.code, run.objects()), (0, 1));
    assert_eq!(run.unchecked("template"), ["e2e/key.yaml", "e2e/value.yaml"]);
}

#[test]
fn a_pattern_in_a_test_environment_is_no_expression() {
    let patterns = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: routes}\n\
        data:\n  any: (.*)\n  either: (cart|shop)\n  end: ($|/)\n  debug: no\n";
    let run = Sandbox::with(&[("clusters/test/routes.yaml", patterns)]).check(&[]);
    assert_eq!(run.findings_by_file(), ["clusters/test/routes.yaml error non-string-scalar"]);
}

#[test]
fn beside_a_chainsaw_test_only_what_it_applies_must_be_whole() {
    let test = "apiVersion: chainsaw.kyverno.io/v1alpha1\nkind: Test\nmetadata: {name: cart}\n\
        spec: {steps: [{try: [{apply: {file: ./cart.yaml}}, {assert: {file: ready.yaml}}]}]}";
    let files = [("e2e/chainsaw-test.yaml", test), ("e2e/cart.yaml", PARTIAL), ("e2e/ready.yaml", PARTIAL)];
    assert_eq!(Sandbox::with(&files).check(&[]).findings_by_file(), ["e2e/cart.yaml error api-refuses"]);
}
