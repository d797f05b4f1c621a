//! What Kustomize knows of Kubernetes' kinds. Its schema is that of 1.21, so a later kind or version
//! counts as namespaced, and all its lists are replaced whole.

/// A tree of fields that leads to the lists which a strategic merge patch merges.
pub enum Merging {
    Fields(&'static [(&'static str, Merging)]),
    /// Items pair by these keys, or with none by their value.
    List(&'static [&'static str], &'static [(&'static str, Merging)]),
}

use Merging::{Fields, List};

const BY_NAME: Merging = List(&["name"], &[]);
const BY_TYPE: Merging = List(&["type"], &[]);
const METADATA: (&str, Merging) =
    ("metadata", Fields(&[("finalizers", List(&[], &[])), ("ownerReferences", List(&["uid"], &[]))]));
const STATUS: (&str, Merging) = ("status", Fields(&[("conditions", BY_TYPE)]));
const MOUNTS: (&str, Merging) = ("volumeMounts", List(&["mountPath"], &[]));
const DEVICES: (&str, Merging) = ("volumeDevices", List(&["devicePath"], &[]));
const CONTAINERS: Merging = List(
    &["name"],
    &[("env", BY_NAME), ("ports", List(&["containerPort", "protocol"], &[])), MOUNTS, DEVICES],
);
const POD: Merging = Fields(&[
    ("containers", CONTAINERS),
    ("initContainers", CONTAINERS),
    ("ephemeralContainers", List(&["name"], &[("env", BY_NAME), MOUNTS, DEVICES])),
    ("hostAliases", List(&["ip"], &[])),
    ("imagePullSecrets", BY_NAME),
    ("topologySpreadConstraints", List(&["topologyKey", "whenUnsatisfiable"], &[])),
    ("volumes", List(&["name"], &[("ephemeral", Fields(&[("volumeClaimTemplate", Fields(&[METADATA]))]))])),
]);
const TEMPLATE: (&str, Merging) = ("template", Fields(&[METADATA, ("spec", POD)]));
const CONTROLLER: (&str, Merging) = ("spec", Fields(&[TEMPLATE]));

const STABLE_AND_BETA: &[&str] = &["v1", "v1beta1"];

type Names = &'static [&'static str];

/// A group, its versions, its namespaced kinds and its cluster-scoped ones. Kinds that are never stored are
/// left out.
const KNOWN: &[(&str, Names, Names, Names)] = &[
    (
        "",
        &["v1"],
        &[
            "ConfigMap",
            "Endpoints",
            "Event",
            "LimitRange",
            "PersistentVolumeClaim",
            "Pod",
            "PodTemplate",
            "ReplicationController",
            "ResourceQuota",
            "Secret",
            "Service",
            "ServiceAccount",
        ],
        &["ComponentStatus", "Namespace", "Node", "PersistentVolume"],
    ),
    ("apps", &["v1"], &["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"], &[]),
    (
        "admissionregistration.k8s.io",
        STABLE_AND_BETA,
        &[],
        &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"],
    ),
    ("apiextensions.k8s.io", STABLE_AND_BETA, &[], &["CustomResourceDefinition"]),
    ("apiregistration.k8s.io", STABLE_AND_BETA, &[], &["APIService"]),
    ("autoscaling", &["v1", "v2beta1", "v2beta2"], &["HorizontalPodAutoscaler"], &[]),
    ("batch", &["v1"], &["CronJob", "Job"], &[]),
    ("batch", &["v1beta1"], &["CronJob"], &[]),
    ("certificates.k8s.io", STABLE_AND_BETA, &[], &["CertificateSigningRequest"]),
    ("coordination.k8s.io", STABLE_AND_BETA, &["Lease"], &[]),
    ("discovery.k8s.io", STABLE_AND_BETA, &["EndpointSlice"], &[]),
    ("events.k8s.io", STABLE_AND_BETA, &["Event"], &[]),
    ("extensions", &["v1beta1"], &["Ingress"], &[]),
    ("flowcontrol.apiserver.k8s.io", &["v1beta1"], &[], &["FlowSchema", "PriorityLevelConfiguration"]),
    ("networking.k8s.io", &["v1"], &["Ingress", "NetworkPolicy"], &["IngressClass"]),
    ("networking.k8s.io", &["v1beta1"], &["Ingress"], &["IngressClass"]),
    ("node.k8s.io", STABLE_AND_BETA, &[], &["RuntimeClass"]),
    ("policy", &["v1"], &["PodDisruptionBudget"], &[]),
    ("policy", &["v1beta1"], &["PodDisruptionBudget"], &["PodSecurityPolicy"]),
    (
        "rbac.authorization.k8s.io",
        STABLE_AND_BETA,
        &["Role", "RoleBinding"],
        &["ClusterRole", "ClusterRoleBinding"],
    ),
    ("scheduling.k8s.io", STABLE_AND_BETA, &[], &["PriorityClass"]),
    ("storage.k8s.io", STABLE_AND_BETA, &[], &["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"]),
    ("storage.k8s.io", &["v1beta1"], &["CSIStorageCapacity"], &[]),
];

/// `None` for a kind that it doesn't know.
pub fn is_cluster_scoped(group: &str, version: &str, kind: &str) -> Option<bool> {
    let mut rows = KNOWN.iter().filter(|(own, versions, ..)| *own == group && versions.contains(&version));
    rows.find_map(|(.., namespaced, others)| {
        let is_other = others.contains(&kind);
        (is_other || namespaced.contains(&kind)).then_some(is_other)
    })
}

pub fn merging(group: &str, version: &str, kind: &str) -> Option<&'static Merging> {
    is_cluster_scoped(group, version, kind)?;
    Some(match kind {
        "DaemonSet" | "Deployment" | "Job" | "ReplicaSet" | "ReplicationController" | "StatefulSet" => {
            &Fields(&[METADATA, CONTROLLER, STATUS])
        }
        "CronJob" => {
            &Fields(&[METADATA, ("spec", Fields(&[("jobTemplate", Fields(&[METADATA, CONTROLLER]))]))])
        }
        "Pod" => &Fields(&[
            METADATA,
            ("spec", POD),
            ("status", Fields(&[("conditions", BY_TYPE), ("podIPs", List(&["ip"], &[]))])),
        ]),
        "PodTemplate" => &Fields(&[METADATA, TEMPLATE]),
        "Service" => {
            &Fields(&[METADATA, ("spec", Fields(&[("ports", List(&["port", "protocol"], &[]))])), STATUS])
        }
        "ServiceAccount" => &Fields(&[METADATA, ("secrets", BY_NAME)]),
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => {
            &Fields(&[METADATA, ("webhooks", BY_NAME)])
        }
        "CSINode" => &Fields(&[METADATA, ("spec", Fields(&[("drivers", BY_NAME)]))]),
        "Node" => &Fields(&[
            METADATA,
            ("spec", Fields(&[("podCIDRs", List(&[], &[]))])),
            ("status", Fields(&[("conditions", BY_TYPE), ("addresses", BY_TYPE)])),
        ]),
        "APIService" | "Namespace" | "PersistentVolumeClaim" | "PodDisruptionBudget" => {
            &Fields(&[METADATA, STATUS])
        }
        _ => &Fields(&[METADATA]),
    })
}

/// The kinds that are printed before all others, in order.
pub const FIRST: [&str; 22] = [
    "Namespace",
    "ResourceQuota",
    "StorageClass",
    "CustomResourceDefinition",
    "ServiceAccount",
    "PodSecurityPolicy",
    "Role",
    "ClusterRole",
    "RoleBinding",
    "ClusterRoleBinding",
    "ConfigMap",
    "Secret",
    "Endpoints",
    "Service",
    "LimitRange",
    "PriorityClass",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Deployment",
    "StatefulSet",
    "CronJob",
    "PodDisruptionBudget",
];
pub const LAST: [&str; 2] = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

/// Sorts by a kind's place in `first` or `last`, and else by group, version and kind.
pub fn sort_key(first: &[&str], last: &[&str], [group, version, kind]: [&str; 3]) -> (usize, String) {
    let position = |kinds: &[&str]| kinds.iter().rposition(|own| *own == kind);
    let rank =
        position(last).map(|at| first.len() + 1 + at).or_else(|| position(first)).unwrap_or(first.len());
    let or = |text: &str, blank: &str| if text.is_empty() { blank } else { text }.to_owned();
    (rank, [or(group, "~G"), or(version, "~V"), or(kind, "~K")].join("_"))
}
