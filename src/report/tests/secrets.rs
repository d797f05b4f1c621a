//! `hunter2` must never show, whichever line is quoted.

use insta::assert_snapshot;

use super::*;

/// One finding with a label on every line.
fn quoted_whole(text: &str) -> String {
    let source = file("a.yaml", text);
    let line = |line| label_at(&source, source.line_span(line), "");
    pretty(vec![Finding { related: (2..=source.line_count()).map(line).collect(), ..finding(line(1)) }])
}

#[test]
fn values_are_masked_wherever_they_are_written() {
    for text in [
        "data:\n  a: hunter2\nkind: Secret",
        "kind: Secret\nstringData:\n  # hunter2\n  a: b # hunter2\n  c: |\n    hunter2: 1\n  # hunter2\ntype: Opaque",
        "kind: Secret\nstringdata:\n  a: hunter2",
        "kind: Secret\ndata:\n  a:hunter2",
        "kind: Secret\ndata: {a:hunter2}",
        "kind: Secret\nmetadata:\n  data: {a: hunter2}",
        "kind: Secret\ndata: {a: hunter2, a: b}",
        "kind: Secret\ndata: {a: hunter2}\ndata: {}",
        "kind: Secret\nstringData: {a: hunter2}\nkind: ConfigMap",
        "kind: Secret\nmetadata:\n  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: hunter2",
        "kind: List\nitems:\n- kind: Secret\n  data: {a: hunter2}",
        "kind: SecretList\nitems:\n- data: {a: hunter2}",
        "kind: Template\nobjects:\n- {kind: Secret, data: {a: hunter2}}",
        r#"{"kind":"Pod"}{"kind":"Secret","data":{"a":"hunter2"}}"#,
        "kind: List\nx: &a hunter2 # hunter2\nitems: [{kind: Secret, data: {a: *a}}]",
        "kind: List\nx: &a {b: hunter2}\nitems: [{kind: Secret, data: {<<: *a}}]",
        "kind: Pod\n---\nkind: Secret\ndata: {a: hunter2}\n---\nkind: Pod",
        "kind: Pod\n...\nkind: Secret\ndata: {a: hunter2}",
        "kind: Pod\n# kind: Secret\n# data: {a: hunter2}",
        "kind: ${KIND}\ndata: {a: hunter2}",
        "resources:\n- https://me:hunter2@git.example/base.git?ref=v1",
        "secretGenerator:\n- name: a\n  literals:\n  - a=hunter2",
        "patches:\n- target: {kind: Secret}\n  patch: '[{op: add, path: /x, value: hunter2}]'",
        "patches:\n- target: {name: a}\n  patch: '[{op: add, path: /data/a, value: hunter2}]'",
        "patches:\n- patch: |\n    kind: Secret\n    data: {a: hunter2}",
        "patchesStrategicMerge:\n- |\n  kind: Secret\n  data: {a: hunter2}",
        "- {op: add, path: /stringData/a, value: hunter2}",
        "kind: Secret\ndata:\n  a: \"hunter2\n  b: |\n    hunter2: 1",
        "kind: Secret\ndata:\n  a: |\n-----BEGIN KEY-----\nhunter2",
        "kind: {{ .Kind }}\ndata:\n  a: hunter2",
        r#"{"kind": "Secret", "data": {"a": "hunter2"#,
        "--- {kind: Secret, data: {a: hunter2}}",
    ] {
        let output = quoted_whole(text);
        assert!(!output.contains("hunter2") && output.contains("********"), "{output}");
    }
}

#[test]
fn other_values_are_not() {
    for text in [
        "kind: ConfigMap\ndata: {a: shown}",
        "kind: ConfigMap\ndata: {a: shown",
        "kind: Gateway\nrefs:\n- kind: Secret\n  name: shown # shown",
        "kind: Secret\ndata: {a: b}\n---\nkind: ConfigMap\ndata: {a: shown}",
        "kind: Secret\ndata:\n  # kubehazard: ignore[shown]\n  a: b",
        "patches:\n- target: {kind: ConfigMap}\n  patch: '[{op: add, path: /data/a, value: shown}]'",
    ] {
        let output = quoted_whole(text);
        assert_eq!(output.matches("shown").count(), text.matches("shown").count(), "{output}");
    }
}

#[test]
fn a_masked_secret_stays_readable() {
    let valid = file(
        "a.yaml",
        "kind: Secret\nmetadata: {name: db}\ndata:\n  user: hunter2\n  password: hunter2 # old\n",
    );
    let broken = file("b.yaml", "kind: Secret\ndata:\n  user: \"hunter2\n  password: hunter2\n");
    assert_snapshot!(pretty(vec![
        finding(label(&valid, "user: hunter2", "not base64")),
        finding(label(&broken, "\"", "never closed")),
    ]));
}
