//! Whole tables of behaviour that was measured on Kubernetes 1.34.

use crate::manifests::{REPELS_ITSELF, deployment, nodes};
use crate::support::sandbox::Sandbox;

/// The severities that `rule` reports, joined.
fn verdict(rule: &str, manifest: &str, flag: &str, other: &str) -> String {
    let run = Sandbox::with(&[("a.yaml", manifest), ("b.yaml", other)])
        .check(&["a.yaml", flag, "b.yaml", "--select", rule]);
    run.findings().iter().map(|finding| finding.split(' ').nth(1).unwrap()).collect()
}

#[test]
fn a_rollout_deadlocks_exactly_where_domains_plus_unavailable_do_not_exceed_replicas() {
    // Each strategy with what maxUnavailable comes to for 1 to 5 replicas.
    let strategies = [
        ("", [0, 0, 0, 1, 1]),
        ("maxSurge: 1, maxUnavailable: 0", [0; 5]),
        ("maxSurge: 0, maxUnavailable: 1", [1; 5]),
        ("maxSurge: 1, maxUnavailable: 1", [1; 5]),
        ("maxSurge: 2, maxUnavailable: 0", [0; 5]),
        ("maxSurge: 0, maxUnavailable: 2", [2; 5]),
        ("maxSurge: 100%, maxUnavailable: 0", [0; 5]),
        ("maxSurge: 0, maxUnavailable: 100%", [1, 2, 3, 4, 5]),
        ("maxSurge: 50%, maxUnavailable: 50%", [0, 1, 1, 2, 2]),
        ("maxSurge: 0, maxUnavailable: 10%", [1; 5]),
        ("maxSurge: 1, maxUnavailable: 34%", [0, 0, 1, 1, 1]),
    ];
    let (mut cells, mut deadlocks) = (0, 0);
    for (strategy, unavailable) in strategies {
        for replicas in 1..=5 {
            let spec = format!("replicas: {replicas}\n  strategy: {{rollingUpdate: {{{strategy}}}}}");
            let manifest = deployment(&spec, REPELS_ITSELF);
            for domains in (replicas - 1).max(1)..=2 * replicas {
                let errors = |rule| verdict(rule, &manifest, "--facts", &nodes(domains)) == "error";
                let (is_stuck, cell) = (errors("antiaffinity-surge"), format!("{spec} on {domains}"));
                assert_eq!(is_stuck, domains + unavailable[replicas - 1] <= replicas, "{cell}");
                assert_eq!(errors("replicas-exceed-domains"), domains < replicas, "{cell}");
                cells += 1;
                deadlocks += usize::from(is_stuck);
            }
        }
    }
    assert_eq!((cells, deadlocks), (264, 55));
}

#[test]
fn the_old_account_survives_exactly_these_patches() {
    let both = "Name: old; Alias: old";
    let rows = [
        ("Name: old", "", true),
        ("Name: old", "Name: ''", true),
        ("Name: old", "Name: null", true),
        ("Name: old", "Name: default", false),
        ("Name: old", "Name: new", false),
        ("Name: old", "Name: ''; Alias: ''", false),
        ("Name: old", "Name: null; Alias: null", false),
        ("Name: old", "Alias: ''", false),
        ("Name: old", "Alias: null", false),
        ("Name: old", "Alias: new", false),
        (both, "", false),
        (both, "Alias: old", false),
        (both, "Name: old; Alias: new", false),
        ("Alias: old", "", true),
        ("Alias: old", "Alias: new", true),
    ];
    let manifest = |fields: &str| {
        deployment(
            "",
            &fields
                .replace("Name", "serviceAccountName")
                .replace("Alias", "serviceAccount")
                .replace("; ", "\n      "),
        )
    };
    for (before, after, sticks) in rows {
        let found = verdict("service-account-sticks", &manifest(after), "--previous", &manifest(before));
        assert_eq!(found == "error", sticks, "{before} to {after}");
    }
}

#[test]
fn a_namespace_annotation_replaces_the_default_node_selector() {
    let affinity = |operator: &str, value: &str| {
        format!(
            "affinity: {{nodeAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {{nodeSelectorTerms: \
             [{{matchExpressions: [{{key: role, operator: {operator}, values: [{value}]}}]}}]}}}}}}"
        )
    };
    let rows = [
        ("", ["", "", "", ""]),
        ("nodeSelector: {role: worker}", ["", "", "refused", "Pending"]),
        ("nodeSelector: {role: infra}", ["refused", "", "", ""]),
        ("nodeSelector: {disk: ssd}", ["", "", "Pending", "Pending"]),
        ("nodeSelector: {gpu: 'yes'}", ["Pending", "", "", ""]),
        ("nodeSelector: {gpu: 'yes'}\n      tolerations: [{operator: Exists}]", ["Pending", "", "", ""]),
        ("nodeSelector: {kubernetes.io/hostname: two}", ["Pending", "", "", ""]),
        (&affinity("In", "infra"), ["Pending", "", "", ""]),
        (&affinity("NotIn", "worker"), ["Pending", "", "", ""]),
        ("nodeName: two", ["rejected by its node", "", "", ""]),
    ];
    for (pod, outcomes) in rows {
        for (annotation, outcome) in
            [None, Some(""), Some("role=infra"), Some("gpu=yes")].iter().zip(outcomes)
        {
            let annotation =
                annotation.map(|text| format!("scheduler.alpha.kubernetes.io/node-selector: '{text}'"));
            let facts = format!(
                "apiVersion: v1\nkind: List\nitems:
- {{apiVersion: v1, kind: Node, metadata: {{name: one, labels: {{role: worker, disk: ssd}}}}}}
- {{apiVersion: v1, kind: Node, metadata: {{name: two, labels: {{role: infra, gpu: 'yes'}}}}}}
- {{apiVersion: v1, kind: Namespace, metadata: {{name: shop, annotations: {{{}}}}}}}\n",
                annotation.unwrap_or_default()
            );
            let config = "clusters: [{facts: [facts.yaml], defaultNodeSelector: role=worker}]";
            let files =
                [("a.yaml", &*deployment("", pod)), ("facts.yaml", &facts), (".kubehazard.yaml", config)];
            let run = Sandbox::with(&files).check(&[]);
            let (json, found) = (run.json(), run.findings());
            assert_eq!(found.len(), usize::from(!outcome.is_empty()), "{pod} with {facts}");
            if let [finding] = &found[..] {
                assert!(finding.ends_with("error node-selector-conflict"), "{pod}: {finding}");
                assert!(json["findings"][0]["message"].as_str().unwrap().contains(outcome), "{pod}: {json}");
            }
        }
    }
}

#[test]
fn an_appending_webhook_needs_the_token_or_both_lists() {
    let (volume, mount) = ("volumes: [{name: v, emptyDir: {}}],", "volumeMounts: [{name: v, mountPath: /v}]");
    let shapes = [
        ("containers: [{name: a, image: a}]".to_owned(), "no volumes"),
        ("volumes: [], containers: [{name: a, image: a, volumeMounts: []}]".to_owned(), "no volumes"),
        (format!("{volume} containers: [{{name: a, image: a}}]"), "no volumeMounts"),
        (format!("{volume} containers: [{{name: a, image: a, {mount}}}]"), ""),
        (
            format!("{volume} containers: [{{name: a, image: a}}, {{name: b, image: b, {mount}}}]"),
            "no volumeMounts",
        ),
    ];
    let switches = [
        ("null", "null", false),
        ("true", "false", false),
        ("false", "null", true),
        ("false", "true", true),
        ("false", "false", true),
        ("null", "false", true),
    ];
    for (on_pod, on_account, is_off) in switches {
        for (shape, lacks) in &shapes {
            let manifest = format!(
                "apiVersion: v1\nkind: Pod\nmetadata: {{name: a, labels: {{home: mount}}}}
spec: {{automountServiceAccountToken: {on_pod}, {shape}}}\n---
apiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: default}}\nautomountServiceAccountToken: {on_account}\n"
            );
            let config =
                "injectors: [{name: home, podLabels: {home: mount}, needs: [volumes, volumeMounts]}]";
            let run = Sandbox::with(&[("a.yaml", &manifest), (".kubehazard.yaml", config)]).check(&[]);
            let is_refused = is_off && !lacks.is_empty();
            assert_eq!(run.code, i32::from(is_refused), "{manifest}");
            assert!(!is_refused || run.stdout.contains(lacks), "{manifest}");
        }
    }
}
