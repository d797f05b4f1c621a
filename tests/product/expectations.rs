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
