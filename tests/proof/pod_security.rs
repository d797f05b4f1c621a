//! Generated pods: `pod-security-refuses` against the real admission plugin.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::plane::Plane;
use crate::support::sandbox::Sandbox;

const PODS: u64 = 400;
const VERSIONS: [&str; 6] = ["latest", "v1.7", "v1.18", "v1.22", "v1.28", "v1.31"];

/// Our name for each check, and the words that show it in a refusal.
const CHECKS: [(&str, &str); 16] = [
    ("allowPrivilegeEscalation", "allowPrivilegeEscalation != false"),
    ("appArmorProfile", "forbidden AppArmor profile"),
    ("capabilities", "capabilities ("),
    ("hostNamespaces", "host namespaces"),
    ("hostPathVolumes", "hostPath"),
    ("hostPorts", "hostPort"),
    ("hostProbesAndHostLifecycle", "probe or lifecycle host"),
    ("privileged", "privileged ("),
    ("procMount", "procMount ("),
    ("restrictedVolumes", "\"nfs\""),
    ("runAsNonRoot", "runAsNonRoot != true"),
    ("runAsUser", "runAsUser=0"),
    ("seLinuxOptions", "seLinuxOptions ("),
    ("seccompProfile", "seccompProfile ("),
    ("sysctls", "forbidden sysctls"),
    ("windowsHostProcess", "hostProcess ("),
];

/// Edits to a pod that passes both levels: where, and the values to draw from. `@` stands for a
/// container, `+` for a container or the pod, and null removes the field.
const EDITS: &str = r#"
spec|hostNetwork: [true, false]
spec|hostPID: [true, false]
spec|hostIPC: [true]
spec|hostUsers: [false, true]
spec|volumes:
  - [{name: a, hostPath: {path: /data}}]
  - [{name: a, nfs: {server: files.example, path: /data}}, {name: b, emptyDir: {}}]
  - [{name: a}, {name: b, configMap: {name: b}}, {name: c, csi: {driver: files.example}}]
spec|securityContext|sysctls:
  - [{name: kernel.shm_rmid_forced, value: "1"}]
  - [{name: kernel.msgmax, value: "1"}]
  - [{name: net.ipv4.ip_local_reserved_ports, value: "1"}]
  - [{name: net.ipv4.tcp_keepalive_time, value: "1"}]
  - [{name: net.ipv4.tcp_rmem, value: "1"}]
  - [{name: net.ipv4.tcp_notsent_lowat, value: "1"}]
spec|securityContext: [null]
metadata|annotations|container.apparmor.security.beta.kubernetes.io/app: [unconfined, runtime/default, localhost/a]
metadata|annotations|seccomp.security.alpha.kubernetes.io/pod: [unconfined, docker/default]
metadata|annotations|container.seccomp.security.alpha.kubernetes.io/app: [unconfined]
+|securityContext|runAsNonRoot: [null, true, false]
+|securityContext|runAsUser: [0, 1000]
+|securityContext|seccompProfile: [null, {type: Unconfined}, {type: RuntimeDefault}, {type: Localhost, localhostProfile: a}]
+|securityContext|appArmorProfile: [{type: Unconfined}, {type: RuntimeDefault}]
+|securityContext|seLinuxOptions: [{type: spc_t}, {type: container_t}, {type: container_engine_t}, {user: a}, {role: a}, {level: s0}]
"@|securityContext": [null, {privileged: true}, {privileged: false}]
"@|securityContext|allowPrivilegeEscalation": [null, true]
"@|securityContext|capabilities|drop": [null, [], [all], [NET_RAW], [NET_RAW, ALL]]
"@|securityContext|capabilities|add": [[NET_BIND_SERVICE], [CHOWN], [NET_ADMIN], [CAP_CHOWN], [KILL, NET_RAW]]
"@|securityContext|procMount": [Default, Unmasked]
"@|ports": [[{containerPort: 80, hostPort: 80}], [{containerPort: 81, hostPort: 0}]]
"@|livenessProbe": [{httpGet: {port: 80, host: a.example}}, {tcpSocket: {port: 80, host: ""}}]
"@|lifecycle|preStop": [{httpGet: {port: 80, host: a.example}}]
"#;

fn set(pod: &mut Value, path: &str, value: Value) {
    *path.split('|').fold(pod, step_into) = value;
}

fn step_into<'v>(at: &'v mut Value, key: &str) -> &'v mut Value {
    if at.is_array() { &mut at[0] } else { &mut at[key] }
}

fn pod(seed: u64, edits: &[(String, Vec<Value>)]) -> Value {
    let mut rng = Rng::with_seed(seed);
    let context = json!({"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}});
    let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": format!("seed-{seed}")}, "spec": {
        "securityContext": {"runAsNonRoot": true, "seccompProfile": {"type": "RuntimeDefault"}},
        "initContainers": [{"name": "sidecar", "image": "a:1", "restartPolicy": "Always", "securityContext": context}],
        "containers": [{"name": "app", "image": "a:1", "securityContext": context}],
    }});
    if rng.u8(..20) == 0 {
        let is_host_process = rng.bool();
        pod["spec"] = json!({
            "os": {"name": "windows"}, "hostNetwork": is_host_process, "containers": [{"name": "app", "image": "a:1"}],
            "securityContext": {"runAsNonRoot": rng.bool(), "windowsOptions": {"hostProcess": is_host_process}},
        });
        return pod;
    }
    for _ in 0..rng.usize(1..=3) {
        let (path, values) = &edits[rng.usize(..edits.len())];
        let container = if rng.bool() { "spec|containers|0" } else { "spec|initContainers|0" };
        let path = path.replace('+', if rng.bool() { "spec" } else { container }).replace('@', container);
        let value = values[rng.usize(..values.len())].clone();
        // Validation accepts an unmasked /proc only in a user namespace.
        if value == "Unmasked" {
            pod["spec"]["hostUsers"] = false.into();
        }
        set(&mut pod, &path, value);
    }
    pod
}

/// The checks that we say each pod fails, by namespace and name.
fn our_verdicts(objects: &[&Value]) -> BTreeMap<String, BTreeSet<String>> {
    let text: Vec<_> = objects.iter().map(|object| serde_yaml::to_string(object).unwrap()).collect();
    let sandbox = Sandbox::with(&[("all.yaml", &text.join("---\n"))]);
    let run = sandbox.check(&["--select", "pod-security-refuses", "--kubernetes-version", "1.34"]);
    let verdict = |finding: &Value| {
        assert_eq!(finding["severity"], "error");
        let (_, checks) =
            finding["message"].as_str().unwrap().trim_end_matches(')').rsplit_once('(').unwrap();
        (name_of(&finding["object"]), checks.split(", ").map(str::to_owned).collect())
    };
    run.json()["findings"].as_array().unwrap().iter().map(verdict).collect()
}

fn name_of(metadata: &Value) -> String {
    format!("{}/{}", metadata["namespace"], metadata["name"])
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn pod_security_verdicts_agree_with_the_admission_plugin() {
    let edits: Vec<_> =
        serde_yaml::from_str::<BTreeMap<String, Vec<Value>>>(EDITS).unwrap().into_iter().collect();
    let plane = Plane::start();
    let (mut namespaces, mut pods) = (Vec::new(), Vec::new());
    for (level, version) in
        ["baseline", "restricted"].into_iter().flat_map(|level| VERSIONS.map(|version| (level, version)))
    {
        let name = format!("{level}-{}", version.replace('.', "-"));
        let labels = json!({"pod-security.kubernetes.io/enforce": level, "pod-security.kubernetes.io/enforce-version": version});
        let namespace =
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}});
        plane.api.create(&namespace).unwrap();
        plane.api.ensure_namespace(&name);
        namespaces.push(namespace);
        for mut pod in (0..PODS).map(|seed| pod(seed, &edits)) {
            pod["metadata"]["namespace"] = name.as_str().into();
            pods.push(pod);
        }
    }
    let refusals: Vec<_> =
        pods.par_iter().map(|pod| plane.api.dry_run(pod).err().unwrap_or_default()).collect();
    let mut ours = our_verdicts(&namespaces.iter().chain(&pods).collect::<Vec<_>>());

    let (mut admitted, mut refused, mut seen, mut disagreements) = (0, 0, BTreeSet::new(), Vec::new());
    // Validation comes first, so the plugin never sees a pod whose edits contradict each other.
    for (pod, refusal) in pods.iter().zip(&refusals).filter(|(_, refusal)| !refusal.contains(" is invalid: "))
    {
        let failed = CHECKS.iter().filter(|(_, words)| refusal.contains(words));
        let mut theirs: BTreeSet<_> = failed.map(|(check, _)| (*check).to_owned()).collect();
        let mut ours = ours.remove(&name_of(&pod["metadata"])).unwrap_or_default();
        seen.extend(theirs.clone());
        // On the host's network the server makes every port a host port, which we don't repeat.
        if pod["spec"]["hostNetwork"] == true {
            theirs.remove("hostPorts");
            ours.remove("hostPorts");
        }
        if ours != theirs || ours.is_empty() != refusal.is_empty() {
            disagreements.push(format!("{pod}\n  we say {ours:?}\n  the server says {refusal:?}"));
        }
        *(if refusal.is_empty() { &mut admitted } else { &mut refused }) += 1;
    }
    println!("of {} dry runs, {admitted} are admitted and {refused} refused by the plugin", pods.len());
    assert!(disagreements.is_empty(), "{} disagree:\n{}", disagreements.len(), disagreements.join("\n"));
    assert_eq!(seen.len(), CHECKS.len(), "the pods fail only {seen:?}");
    assert!(admitted.min(refused) * 5 > pods.len(), "the pods are lopsided");
}
