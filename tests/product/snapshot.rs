//! `kubehazard snapshot` against an imitation kubectl, and `check` on what it writes.

use std::collections::BTreeMap;
use std::fs::read_to_string;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::programs::Programs;
use crate::support::sandbox::{Run, Sandbox};

const LIVE: &str = include_str!("../samples/live-cluster.yaml");
/// Users have files like this one in their repositories, so it must never be edited.
const VERSION_1: &str = include_str!("../samples/snapshot-v1.yaml");
/// What release 0.1.0 wrote of `LIVE`, with `--crds`. It must never be edited either.
const RELEASED: &str = include_str!("../samples/snapshot-v1-with-crds.yaml");
const WEB: &str = include_str!("../../examples/antiaffinity-surge/web.yaml");
const HEADER: &str = "apiVersion: kubehazard.io/v1\nkind: Snapshot\nserverVersion: v1.31.2-gke.1\n";

const KUBECTL: &str = r#"case "$1" in
version) echo '{"serverVersion": {"gitVersion": "v1.34.3"}}' ;;
api-resources) ls "$here" | sed -n 's/\.json$//p' ;;
get) cat "$here/$2.json" ;;
esac"#;

struct Cluster {
    programs: Programs,
    sandbox: Sandbox,
}

impl Cluster {
    /// `quirk` is shell that runs ahead of each answer.
    fn with(quirk: &str) -> Self {
        let script = format!("echo \"$*\" >> \"$here/calls\"\n{quirk}\n{KUBECTL}");
        let programs = Programs::git_and(&[]).with_script("kubectl", &script);
        let cluster = Self { programs, sandbox: Sandbox::with(&[("web.yaml", WEB)]) };
        for (resource, items) in serde_yaml::from_str::<BTreeMap<String, Value>>(LIVE).unwrap() {
            cluster.serve(&resource, items);
        }
        cluster
    }

    fn serve(&self, resource: &str, items: Value) {
        let file = self.programs.path(&format!("{resource}.json"));
        std::fs::write(file, json!({"items": items}).to_string()).unwrap();
    }

    fn snapshot(&self, arguments: &[&str]) -> Run {
        let mut command = self.sandbox.kubehazard();
        command.env("PATH", self.programs.path(".")).arg("snapshot").args(arguments).output().unwrap().into()
    }
}

fn header(run: &Run) -> Value {
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_yaml::from_str(&run.stdout).unwrap()
}

fn check(manifest: &str, snapshot: &str) -> Run {
    Sandbox::with(&[("web.yaml", manifest), ("cluster.yaml", snapshot)]).check(&["--facts", "cluster.yaml"])
}

fn severities(run: &Run) -> Vec<String> {
    run.findings().iter().map(|finding| finding.split(' ').nth(1).unwrap().to_owned()).collect()
}

fn forbidding(resource: &str) -> Cluster {
    Cluster::with(&format!("[ \"$2\" = {resource} ] && echo 'Error from server (Forbidden)' >&2 && exit 1"))
}

#[test]
fn it_keeps_what_rules_need_and_nothing_private() {
    let run = Cluster::with("").snapshot(&["--crds"]);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert!(!run.stdout.contains("private") && !run.stdout.contains("192.0.2."), "{}", run.stdout);
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn it_keeps_the_mesh_settings_that_pods_inherit() {
    let cluster = Cluster::with("");
    let annotations = json!({
        "config.linkerd.io/proxy-enable-native-sidecar": "False",
        "config.linkerd.io/proxy-admin-shutdown": "enabled",
        "config.linkerd.io/skip-subnets": "192.0.2.0/24",
        "sidecar.istio.io/nativeSidecar": "true",
        "sidecar.opentelemetry.io/inject": "False",
    });
    let metadata = json!({"name": "shop", "annotations": annotations});
    cluster.serve("namespaces", json!([{"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}]));
    let snapshot = cluster.snapshot(&[]).stdout.replace(['"', '\''], "");
    for kept in
        ["native-sidecar: False", "admin-shutdown: enabled", "skip-subnets: redacted", "inject: False"]
    {
        assert!(snapshot.contains(kept), "{kept}: {snapshot}");
    }
    assert!(!snapshot.contains("nativeSidecar"), "{snapshot}");
}

#[test]
fn it_only_reads_and_only_the_chosen_cluster() {
    let cluster = Cluster::with("");
    let run = cluster.snapshot(&["--context", "a b", "--kubeconfig", "mine", "--output", "out.yaml"]);
    assert_eq!((run.code, run.stdout.as_str()), (0, ""));
    assert!(read_to_string(cluster.sandbox.path("out.yaml")).unwrap().contains("name: node-a"));
    let calls = read_to_string(cluster.programs.path("calls")).unwrap();
    assert!(calls.contains("get nodes") && !calls.contains("secret") && !calls.contains("customresource"));
    for call in calls.lines() {
        assert!(["version ", "api-resources ", "get "].iter().any(|verb| call.starts_with(verb)), "{call}");
        assert!(call.ends_with(" --context=a b --kubeconfig=mine"), "{call}");
    }
    assert_eq!(cluster.snapshot(&["--context", ""]).code, 2);
}

#[test]
fn the_servers_order_changes_nothing() {
    let cluster = Cluster::with("");
    let first = cluster.snapshot(&[]).stdout;
    let mut nodes = serde_yaml::from_str::<Value>(LIVE).unwrap()["nodes"].take();
    nodes.as_array_mut().unwrap().reverse();
    nodes.sort_all_objects();
    cluster.serve("nodes", nodes);
    assert_eq!(cluster.snapshot(&[]).stdout, first);
}

#[test]
fn a_forbidden_kind_is_unknown_and_leaves_the_warning() {
    let run = forbidding("nodes").snapshot(&[]);
    assert_eq!(header(&run)["unknown"], json!(["Node"]));
    assert_eq!(run.stderr, "warning: Node is recorded as unknown: Error from server (Forbidden)\n");
    assert_eq!(severities(&check(WEB, &run.stdout)), ["warning"]);
}

#[test]
fn a_garbled_answer_and_a_group_that_discovery_missed_are_unknown() {
    let cluster = Cluster::with(
        r#"[ "$1" = api-resources ] && echo nodes && echo 'error: unable to retrieve the complete list of server APIs: config.openshift.io/v1: stale' >&2 && exit 1"#,
    );
    cluster.serve("limitranges", json!([7]));
    assert_eq!(header(&cluster.snapshot(&[]))["unknown"], json!(["Scheduler", "LimitRange"]));
}

#[test]
fn a_lost_server_leaves_the_old_file_whole() {
    let refuse = "echo 'connection refused' >&2 && exit 1";
    for quirk in [refuse.to_owned(), format!("grep -q namespaces \"$here/calls\" && {refuse}")] {
        let cluster = Cluster::with(&quirk);
        cluster.sandbox.write("out.yaml", VERSION_1);
        let run = cluster.snapshot(&["--output", "out.yaml"]);
        assert_eq!((run.code, &*run.stderr), (2, "error: cannot reach the cluster: connection refused\n"));
        assert_eq!(read_to_string(cluster.sandbox.path("out.yaml")).unwrap(), VERSION_1);
    }
}

#[test]
fn an_autoscaler_softens_the_error_unless_the_config_fixes_the_count() {
    let cluster = forbidding("configmaps");
    assert_eq!(header(&cluster.snapshot(&[]))["autoscaling"], Value::Null);
    cluster.serve(
        "nodepools.karpenter.sh",
        json!([{"apiVersion": "karpenter.sh/v1", "metadata": {"name": "a"}}]),
    );
    assert_eq!(cluster.snapshot(&["--output", "cluster.yaml"]).stderr, "");
    let verdict = || severities(&cluster.sandbox.check(&["--facts", "cluster.yaml"]));
    assert_eq!(verdict(), ["warning"]);
    cluster.sandbox.write(".kubehazard.yaml", "clusters: [{nodePools: [{count: 3}]}]");
    assert_eq!(verdict(), ["error"]);
}

#[test]
fn a_pod_may_select_by_a_hidden_address() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a, namespace: shop}\n\
               spec: {nodeSelector: {example.com/ip: 192.0.2.3}, containers: [{name: a, image: a}]}";
    assert!(check(pod, VERSION_1).findings().is_empty());
    assert_eq!(severities(&check(&pod.replace("/ip", "/other"), VERSION_1)), ["error"]);
}

#[test]
fn a_stored_snapshot_of_version_1_still_opens() {
    assert_eq!(severities(&check(WEB, VERSION_1)), ["error"]);
    assert!(check(&WEB.replace("replicas: 3", "replicas: 2"), VERSION_1).findings().is_empty());
}

#[test]
fn a_file_of_version_1_holds_the_same_facts_as_a_new_one() {
    let new = Cluster::with("").snapshot(&["--crds"]);
    let mut documents =
        serde_yaml::Deserializer::from_str(RELEASED).map(|it| Value::deserialize(it).unwrap());
    let mut as_one = documents.next().unwrap();
    as_one["apiVersion"] = "kubehazard.io/v2".into();
    as_one["objects"] = documents.collect();
    assert_eq!(header(&new), as_one);

    // A policy that takes an object as its parameter shows that the object was read.
    for object in as_one["objects"].as_array().unwrap() {
        let (api_version, kind) = (&object["apiVersion"], &object["kind"]);
        let policy = json!({
            "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy",
            "metadata": {"name": "echo"},
            "spec": {
                "paramKind": {"apiVersion": api_version, "kind": kind},
                "matchConstraints": {"resourceRules": [
                    {"apiGroups": ["apps"], "apiVersions": ["*"], "operations": ["*"], "resources": ["*"]},
                ]},
                "validations": [{"expression": "false", "messageExpression": "'read ' + params.metadata.name"}],
            },
        });
        let name = object["metadata"]["name"].as_str().unwrap();
        let binding = json!({
            "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding",
            "metadata": {"name": "echo"},
            "spec": {
                "policyName": "echo", "validationActions": ["Deny"],
                "paramRef": {"name": name, "namespace": object["metadata"]["namespace"], "parameterNotFoundAction": "Allow"},
            },
        });
        let [old, new] = [RELEASED, &new.stdout].map(|snapshot| {
            let policy = format!("{policy}\n---\n{binding}\n");
            let sandbox =
                Sandbox::with(&[("web.yaml", WEB), ("cluster.yaml", snapshot), ("policy.yaml", &policy)]);
            sandbox.check(&["web.yaml", "--facts", "cluster.yaml", "--facts", "policy.yaml"])
        });
        assert!(old.stdout.contains(&format!("read {name}")), "{kind} {name}: {}", old.stdout);
        let messages = |run: &Run| -> Vec<_> {
            run.json()["findings"].as_array().unwrap().iter().map(|it| it["message"].clone()).collect()
        };
        assert_eq!(messages(&old), messages(&new));
        assert!(old.stderr.contains("take it again") && !new.stderr.contains("take it again"));
    }
}

#[test]
fn explain_finds_a_policy_in_a_snapshot() {
    let cluster = Cluster::with("");
    let spec =
        json!({"matchConstraints": {"resourceRules": [{"operations": ["CREATE"], "resources": ["pods"]}]}});
    let policy =
        json!({"apiVersion": "admissionregistration.k8s.io/v1", "metadata": {"name": "own"}, "spec": spec});
    cluster.serve("validatingadmissionpolicies.admissionregistration.k8s.io", json!([policy]));
    assert_eq!(cluster.snapshot(&["--output", "a.yaml"]).code, 0);
    let run = cluster.sandbox.run(&["explain", "policy/own", "--policy", "a.yaml"]);
    assert!(run.stdout.contains("## Applies to\n\n- CREATE: pods"), "{}", run.stderr);
}

#[test]
fn a_header_alone_is_valid_and_settles_nothing() {
    let run = check(WEB, HEADER);
    assert_eq!((run.code, severities(&run)), (1, vec!["warning".to_owned()]));
    let tokenless = format!("{WEB}      automountServiceAccountToken: false\n");
    let lacks_webhooks = |facts: &str| check(&tokenless, facts).stdout.contains("mutating webhooks");
    assert!(lacks_webhooks(HEADER));
    assert!(!lacks_webhooks(&format!("{HEADER}complete: [MutatingWebhookConfiguration]")));
}

#[test]
fn a_newer_or_damaged_header_is_refused() {
    for (facts, reason) in [
        (HEADER.replace("io/v1", "io/v3"), "upgrade kubehazard"),
        (HEADER.replace("io/v1", "io/v2"), "list of objects is damaged"),
        (HEADER.replace("io/v1", "io/v2") + "objects:\n- {kind: Node}\n", "cluster.yaml:5"),
        (format!("{HEADER}complete: 3"), "header is damaged"),
        (HEADER.replace("v1.31", "new"), "not a Kubernetes version"),
    ] {
        let run = check(WEB, &facts);
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains("cluster.yaml") && run.stderr.contains(reason), "{}", run.stderr);
    }
}

#[test]
fn a_snapshot_met_in_a_walk_is_neither_linted_nor_counted() {
    for snapshot in [VERSION_1, &Cluster::with("").snapshot(&[]).stdout] {
        let run = Sandbox::with(&[("web.yaml", WEB), ("cluster.yaml", snapshot)]).check(&[]);
        assert_eq!(severities(&run), ["warning"]);
        assert_eq!(run.json()["summary"]["objects"], 1);
        assert!(run.json()["unchecked"].as_array().unwrap().iter().any(|gap| gap["code"] == "snapshot"));
    }
}

#[test]
#[ignore = "needs helm"]
fn charts_are_rendered_for_the_servers_version_unless_one_is_stated() {
    let sandbox = Sandbox::with(&[
        ("cluster.yaml", HEADER),
        ("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}"),
        (
            "chart/templates/web.yaml",
            &WEB.replace("name: web,", "name: 'web-{{ .Capabilities.KubeVersion.Minor }}',"),
        ),
    ]);
    let name = |arguments: &[&str]| sandbox.check(arguments).json()["findings"][0]["object"]["name"].clone();
    assert_eq!(name(&["--facts", "cluster.yaml"]), "web-31");
    sandbox.write(".kubehazard.yaml", "clusters: [{facts: [cluster.yaml]}]");
    assert_eq!(name(&[]), "web-31");
    sandbox.write(".kubehazard.yaml", "clusters: [{facts: [cluster.yaml], kubernetesVersion: '1.32'}]");
    assert_eq!(name(&[]), "web-32");
    assert_eq!(name(&["--kubernetes-version", "1.33"]), "web-33");
}
