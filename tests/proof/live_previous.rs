//! `--previous` with what `kubectl get -o yaml` prints.

use crate::plane::{Plane, wait_for};
use crate::support::sandbox::Sandbox;
use crate::trial::objects;

const VALID: &str = include_str!("valid_objects.yaml");

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn what_was_applied_is_no_change_from_its_live_self_but_an_edit_is() {
    let plane = Plane::start();
    plane.api.ensure_namespace("shop");
    // A live webhook would have the API server dial out.
    let mut manifests = objects(VALID);
    manifests.retain(|object| object["webhooks"].is_null());
    let stream: String = manifests.iter().map(|object| format!("---\n{object}\n")).collect();
    let applied = plane.kubectl(&["apply", "-f", "-"], &stream);
    assert_eq!(applied.code, 0, "{}", applied.stderr);
    let mut kinds: Vec<_> = manifests.iter().map(|object| object["kind"].as_str().unwrap()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let has_made_more =
        || (plane.api.list("/apis/apps/v1/namespaces/shop/replicasets").len() > 1).then_some(());
    wait_for("the Deployment's ReplicaSet", has_made_more).unwrap();
    let live = plane.kubectl(&["get", &kinds.join(","), "--all-namespaces", "-o", "yaml"], "");
    assert_eq!(live.code, 0, "{}", live.stderr);

    // `split` has a bundle for each object, and names no namespace.
    let sandbox = Sandbox::with(&[("live.yaml", &live.stdout), ("whole/all.yaml", &stream)]);
    for object in &mut manifests {
        object["metadata"].as_object_mut().unwrap().remove("namespace");
        let path = format!("split/{}/object.json", object["kind"].as_str().unwrap());
        sandbox.write(&path, object.to_string());
    }
    let check = |path, tool| {
        sandbox
            .check(&[path, "--previous", "live.yaml", "--select", "changes", "--applied-by", tool])
            .findings()
    };
    for tool in ["kubectl", "kubectl-server-side", "helm4"] {
        assert_eq!([check("whole", tool), check("split", tool)].concat(), [""; 0], "{tool}");
    }

    let deployment = manifests.iter_mut().find(|object| object["kind"] == "Deployment").unwrap();
    deployment["spec"]["selector"]["matchLabels"]["tier"] = "front".into();
    sandbox.write("split/Deployment/object.json", deployment.to_string());
    let findings = check("split", "kubectl");
    assert!(
        matches!(&findings[..], [only] if only.starts_with("split/Deployment/object.json:1 error")),
        "{findings:?}"
    );
}
