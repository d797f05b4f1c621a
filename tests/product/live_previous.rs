//! Which manifests a live object of `--previous` pairs with.

use crate::manifests::deployment;
use crate::support::sandbox::Sandbox;

/// The files whose edit is found, for Deployments that change their selector.
fn paired(live_namespaces: &[&str], files: &[(&str, &str)]) -> Vec<String> {
    let placed = |text: String, metadata: &str| {
        let mut object: serde_json::Value = serde_yaml::from_str(&text).unwrap();
        object["metadata"] = serde_yaml::from_str(&format!("{{name: web, {metadata}}}")).unwrap();
        object
    };
    let live = live_namespaces.iter().map(|namespace| {
        placed(
            deployment("", "").replace("app: web", "app: old"),
            &format!("namespace: {namespace}, uid: a, resourceVersion: '1'"),
        )
    });
    let list = serde_json::json!({"apiVersion": "v1", "kind": "List", "items": live.collect::<Vec<_>>()});
    let sandbox = Sandbox::with(&[("live.json", &list.to_string())]);
    for (folder, metadata) in files {
        sandbox.write(&format!("{folder}/web.json"), placed(deployment("", ""), metadata).to_string());
    }
    let findings = sandbox.check(&[".", "--previous", "live.json", "--select", "changes"]).findings();
    findings.iter().map(|finding| finding.split('/').next().unwrap().to_owned()).collect()
}

#[test]
fn a_live_object_pairs_only_where_that_is_unambiguous() {
    assert_eq!(paired(&["shop"], &[("a", "")]), ["a"]);
    assert_eq!(paired(&["shop", "lab"], &[("a", "")]), [""; 0]);
    assert_eq!(paired(&["shop"], &[("a", "namespace: lab")]), [""; 0]);
    assert_eq!(paired(&["shop"], &[("a", ""), ("b", "namespace: shop")]), ["b"]);
    assert_eq!(paired(&["shop"], &[("a", "labels: {tier: a}"), ("b", "labels: {tier: b}")]), [""; 0]);
    assert_eq!(paired(&["shop", "lab"], &[("a", "namespace: lab"), ("b", "namespace: shop")]), ["a", "b"]);
}
