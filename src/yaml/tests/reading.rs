//! Spans, comparison and deserialising.

use k8s_openapi::{
    api::{
        admissionregistration::v1::RuleWithOperations,
        core::v1::{Taint, Toleration},
    },
    apimachinery::pkg::apis::meta::v1::LabelSelector,
};

use super::{parse, tree};

#[test]
fn a_span_covers_the_value_and_no_more() {
    for (text, expected) in [
        ("é: 1\nk: 'v' # c", "'v'"),
        ("# c\n---\nk:\n  a: 1\n  b: 2 # c\n\n# c\nz: 1", "a: 1\n  b: 2"),
        ("k:\n- a\n- b\n# c\n", "- a\n- b"),
        ("k:\n  a:\n# c\n", "a:"),
        ("k: |\n  a\n\n\n# c\nz: 1", "|\n  a"),
        ("k: | # c\nz: 1", "|"),
        ("k: [a, {b: c} ] # c", "[a, {b: c} ]"),
        ("a: &a [1]\nk: *a", "*a"),
        ("a: [\"\\'\", b:]\nk: \"\\'\"", "\"\\'\""),
        ("\u{feff}{\"é\": 1, \"k\": [\"\\\"\"] }", "[\"\\\"\"]"),
    ] {
        assert_eq!(tree(text).root().get("k").unwrap().span().of(text), expected);
    }
}

#[test]
fn documents_and_errors_know_their_piece() {
    let text = "---\n# c\na: 1\n---\nb: 'c\n---\n";
    let documents = parse(text);
    assert_eq!(documents[0].as_ref().unwrap().span().of(text), "# c\na: 1\n");
    let error = documents[1].as_ref().unwrap_err();
    assert_eq!((error.span.of(text), error.document.of(text)), ("'", "b: 'c\n"));
}

#[test]
fn same_value_ignores_only_spelling_and_key_order() {
    let same = |a, b| tree(a).root().same_value(tree(b).root());
    assert!(same("{a: 1.0, b: [on]}", "b: [true]\na: 1"));
    assert!(!same("[1, 2]", "[2, 1]"));
    assert!(!same("[1]", "[1, 2]"));
    assert!(!same("{a: 1}", "{a: 1, b: 2}"));
    assert!(!same("{a: 1}", "{a: '1'}"));
}

#[test]
fn kubernetes_types_deserialise() {
    let selector: LabelSelector =
        tree("{matchLabels: {a: }, matchExpressions: , other: 1}").root().deserialize().unwrap();
    assert_eq!(selector.match_labels.unwrap()["a"], "");
    assert_eq!(selector.match_expressions, None);

    let toleration: Toleration = tree("tolerationSeconds: 80.0").root().deserialize().unwrap();
    assert_eq!(toleration.toleration_seconds, Some(80));

    let taint: Taint =
        tree("{key: a, effect: NoExecute, timeAdded: 2024-01-02T03:04:05Z}").root().deserialize().unwrap();
    assert!(taint.time_added.is_some());

    let rule: RuleWithOperations = tree("apiGroups: [~, apps]").root().deserialize().unwrap();
    assert_eq!(rule.api_groups.unwrap(), ["", "apps"]);

    assert_eq!(tree("matchLabels: {a: 1}").root().deserialize::<LabelSelector>(), None);
}

/// Whoever edits one may think in YAML 1.2, where `on` is text and `0644` is not octal.
#[test]
fn the_embedded_tables_mean_the_same_in_every_version_of_yaml() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/rules")).unwrap();
    let tables = files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "yaml");
    let texts: Vec<_> = tables.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert!(!texts.is_empty());
    for text in texts {
        let ours: serde_json::Value = tree(&text).root().deserialize().unwrap();
        assert_eq!(ours, serde_yaml::from_str::<serde_json::Value>(&text).unwrap());
    }
}
