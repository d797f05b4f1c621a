//! Manifests that are too large to store as a case.

use crate::manifests::CONFIG_MAP;
use crate::support::sandbox::Sandbox;

#[test]
fn a_config_map_is_refused_from_one_byte_over_a_mebibyte() {
    let findings = |bytes: usize| {
        let text = format!("{CONFIG_MAP}data:\n  a: {}\nbinaryData:\n  b: Yg==\n", "x".repeat(bytes - 1));
        Sandbox::with(&[("a.yaml", &text)]).check(&["--select", "api-refuses"]).findings().len()
    };
    assert_eq!((findings(1 << 20), findings((1 << 20) + 1)), (0, 1));
}
