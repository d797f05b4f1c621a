//! The defaults that only Pods get, and the Pod that a workload makes.

use serde_json::{Value, json};

use super::json::{self, fill, fill_each, is_unknown, items};
use super::{encode::encode, stored};
use crate::kube::workload::{Image, Workload, WorkloadKind};

/// The node conditions that a DaemonSet's pods tolerate.
const DAEMON_TOLERATIONS: [(&str, &str); 6] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
    ("unschedulable", "NoSchedule"),
];

/// The first Pod that `workload` makes, in the form of [`stored`]. Hashes and UIDs in its labels are
/// placeholders. It has no owner, and nothing ties it to a node.
pub fn pod_of(workload: &Workload) -> Value {
    if workload.kind == WorkloadKind::Pod {
        return stored(workload.object);
    }
    let name = workload.object.name().unwrap_or("${name}");
    let parent = match workload.kind {
        WorkloadKind::Deployment | WorkloadKind::CronJob => format!("{name}-${{suffix}}"),
        _ => name.to_owned(),
    };
    let mut pod =
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": format!("{parent}-")}});
    fill(&mut pod, &["metadata", "namespace"], workload.object.namespace());
    for key in ["labels", "annotations", "finalizers"] {
        fill(&mut pod, &["metadata", key], json::of(workload.pod.metadata.get(key)));
    }
    for label in workload.kind.revision_labels() {
        let value = if label.ends_with("job-name") { parent.clone() } else { format!("${{{label}}}") };
        fill(&mut pod, &["metadata", "labels", label], value);
    }
    pod["spec"] = json::of(workload.pod.spec);
    match workload.kind {
        WorkloadKind::StatefulSet => give_identity(&mut pod, workload, name),
        WorkloadKind::DaemonSet => tolerate_conditions(&mut pod["spec"]),
        _ => {}
    }
    let mut pod = encode(pod, "core/v1.Pod");
    json::remove(&mut pod, "status");
    pod
}

fn give_identity(pod: &mut Value, set: &Workload, set_name: &str) {
    let ordinal = set.object.at("spec.ordinals.start").int().unwrap_or(0);
    let name = format!("{set_name}-{ordinal}");
    let labels = json!({"statefulset.kubernetes.io/pod-name": name, "apps.kubernetes.io/pod-index": ordinal.to_string()});
    fill_each(pod, &["metadata", "labels"], &labels);
    let claims: Vec<_> = set.claim_template_names().filter_map(|claim| claim.raw()).collect();
    let claimed = claims.iter().map(
        |claim| json!({"name": claim, "persistentVolumeClaim": {"claimName": format!("{claim}-{name}")}}),
    );
    let others =
        items(pod, "/spec/volumes").filter(|volume| claims.iter().all(|claim| volume["name"] != *claim));
    pod["spec"]["volumes"] = claimed.chain(others.map(Value::take)).collect();
    pod["spec"]["subdomain"] = json::of(set.object.at("spec.serviceName"));
    pod["spec"]["hostname"] = name.as_str().into();
    pod["metadata"]["name"] = name.into();
}

fn tolerate_conditions(spec: &mut Value) {
    let mut tolerations: Vec<_> = items(spec, "/tolerations").map(Value::take).collect();
    let network = (spec["hostNetwork"] == true).then_some(("network-unavailable", "NoSchedule"));
    for (condition, effect) in DAEMON_TOLERATIONS.into_iter().chain(network) {
        let added =
            json!({"key": format!("node.kubernetes.io/{condition}"), "operator": "Exists", "effect": effect});
        let is_alike =
            |own: &&mut Value| ["key", "operator", "effect"].iter().all(|key| own[key] == added[key]);
        match tolerations.iter_mut().find(is_alike) {
            Some(own) => *own = added,
            None => tolerations.push(added),
        }
    }
    spec["tolerations"] = tolerations.into();
}

pub fn fill_pull_policy(holder: &mut Value, image_key: &str, policy_key: &str) {
    let policy = match holder[image_key].as_str().map(Image::parse) {
        _ if is_unknown(&holder[image_key]) => "${pullPolicy}",
        Some(Image { tag: Some("latest"), .. } | Image { tag: None, digest: None, .. }) => "Always",
        _ => "IfNotPresent",
    };
    fill(holder, &[policy_key], policy);
}

pub fn fill_pod(spec: &mut Value) {
    fill(spec, &["enableServiceLinks"], true);
    let is_on_host_network = spec["hostNetwork"] == true;
    for list in ["/containers", "/initContainers"] {
        for container in items(spec, list) {
            fill_each(container, &["resources", "requests"], &container["resources"]["limits"].clone());
            for port in items(container, "/ports").filter(|_| is_on_host_network) {
                fill(port, &["hostPort"], port["containerPort"].clone());
            }
        }
    }
}
