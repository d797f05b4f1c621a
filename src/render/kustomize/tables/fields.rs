//! The fields that each transformer acts on, unless `configurations` adds more.
//!
//! A row holds kinds, a path to start from and the paths below it, each list parted by spaces. A kind
//! is `Kind` or `group/version/Kind`, in which an empty part matches anything. A `+` after a path
//! creates the field, and `@` stands for the way to the kind's pod template.

pub type Row = (&'static str, &'static str, &'static str);

const ANY: &str = "//";
const MOST_WORKLOADS: &str = "Pod Deployment DaemonSet StatefulSet Job CronJob ReplicationController";
const READERS: &str = "/v1/Pod PodTemplate Deployment ReplicaSet DaemonSet StatefulSet Job CronJob";
const ROLES: Row = ("Role ClusterRole", "", "rules/resourceNames");
const SCALED: &[Row] = &[("HorizontalPodAutoscaler", "", "spec/scaleTargetRef/name")];

pub fn pod_template_of(kind: &str) -> &'static str {
    match kind {
        "Pod" => "",
        "PodTemplate" => "template/",
        "CronJob" => "spec/jobTemplate/spec/template/",
        _ => "spec/template/",
    }
}

pub const NAMES: &[Row] = &[(ANY, "", "metadata/name")];

pub const NAMESPACES: &[Row] = &[
    ("Namespace", "", "metadata/name+"),
    ("apiregistration.k8s.io//APIService", "", "spec/service/namespace+"),
    (
        "apiextensions.k8s.io//CustomResourceDefinition",
        "",
        "spec/conversion/webhook/clientConfig/service/namespace",
    ),
];

pub const OWN_LABELS: &[Row] = &[(ANY, "", "metadata/labels+")];

pub const TEMPLATE_LABELS: &[Row] = &[
    (
        "/v1/ReplicationController Deployment ReplicaSet DaemonSet apps//StatefulSet batch//Job batch//CronJob",
        "@",
        "metadata/labels+",
    ),
    ("apps//StatefulSet", "", "spec/volumeClaimTemplates[]/metadata/labels+"),
    ("batch//CronJob", "", "spec/jobTemplate/metadata/labels+"),
];

pub const SELECTORS: &[Row] = &[
    ("/v1/Service /v1/ReplicationController", "", "spec/selector+"),
    ("Deployment ReplicaSet DaemonSet apps//StatefulSet", "", "spec/selector/matchLabels+"),
    ("batch//Job policy//PodDisruptionBudget", "", "spec/selector/matchLabels"),
    ("batch//CronJob", "", "spec/jobTemplate/spec/selector/matchLabels"),
    ("apps//Deployment apps//StatefulSet", "@spec/", "topologySpreadConstraints/labelSelector/matchLabels"),
    ("apps//Deployment apps//StatefulSet", "@spec/affinity/podAffinity/", AFFINITY_TERMS),
    ("apps//Deployment apps//StatefulSet", "@spec/affinity/podAntiAffinity/", AFFINITY_TERMS),
    (
        "networking.k8s.io//NetworkPolicy",
        "spec/",
        "podSelector/matchLabels ingress/from/podSelector/matchLabels egress/to/podSelector/matchLabels",
    ),
];

const AFFINITY_TERMS: &str = "\
    preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm/labelSelector/matchLabels \
    requiredDuringSchedulingIgnoredDuringExecution/labelSelector/matchLabels";

pub const OWN_ANNOTATIONS: &[Row] = &[(ANY, "", "metadata/annotations+")];

pub const TEMPLATE_ANNOTATIONS: &[Row] = &[
    (
        "/v1/ReplicationController Deployment ReplicaSet DaemonSet StatefulSet batch//Job batch//CronJob",
        "@",
        "metadata/annotations+",
    ),
    ("batch//CronJob", "", "spec/jobTemplate/metadata/annotations+"),
];

pub const IMAGES: &[Row] = &[(ANY, "spec/", IMAGE_PATHS), (ANY, "@spec/", IMAGE_PATHS)];

const IMAGE_PATHS: &str = "containers[]/image+ initContainers[]/image+ volumes[]/image/reference+";

pub const REPLICAS: &[Row] =
    &[("Deployment ReplicationController ReplicaSet StatefulSet", "", "spec/replicas+")];

pub const VARS: &[Row] = &[
    (ANY, "metadata/", "labels annotations"),
    ("CronJob DaemonSet Deployment Job Pod ReplicaSet StatefulSet", "@spec/containers/", IN_CONTAINERS),
    ("CronJob DaemonSet Deployment Job Pod ReplicaSet StatefulSet", "@spec/initContainers/", IN_CONTAINERS),
    ("DaemonSet Deployment Job Pod ReplicaSet", "@", "spec/volumes/nfs/server"),
    // Upstream leaves out the pod's `spec` here.
    ("CronJob", "@", "volumes/nfs/server"),
    ("Deployment", "@", "metadata/annotations"),
    ("StatefulSet", "", "spec/volumeClaimTemplates/spec/nfs/server"),
    ("PersistentVolume", "", "spec/nfs/server"),
    ("Ingress", "spec/", "rules/host tls/hosts tls/secretName"),
    ("Service", "spec/ports/", "port targetPort"),
];

const IN_CONTAINERS: &str = "args command env/value volumeMounts/mountPath";

/// Each kind that can be named, and the fields that name it. Upstream's entry for an IngressClass
/// gives a group that no object has, and so is left out.
pub const NAME_REFERENCES: &[(&str, &[Row])] = &[
    ("Deployment", SCALED),
    ("ReplicationController", SCALED),
    ("ReplicaSet", SCALED),
    ("StatefulSet", SCALED),
    (
        "/v1/ConfigMap",
        &[
            (READERS, "@spec/volumes/", "configMap/name projected/sources/configMap/name"),
            (READERS, "@spec/containers/", "env/valueFrom/configMapKeyRef/name envFrom/configMapRef/name"),
            (
                READERS,
                "@spec/initContainers/",
                "env/valueFrom/configMapKeyRef/name envFrom/configMapRef/name",
            ),
            ("Node", "", "spec/configSource/configMap"),
            ("Ingress", "metadata/annotations/", r"nginx.ingress.kubernetes.io\/fastcgi-params-configmap"),
            ROLES,
        ],
    ),
    (
        "/v1/Secret",
        &[
            (
                READERS,
                "@spec/",
                "imagePullSecrets/name volumes/secret/secretName volumes/projected/sources/secret/name",
            ),
            (READERS, "@spec/containers/", "env/valueFrom/secretKeyRef/name envFrom/secretRef/name"),
            (READERS, "@spec/initContainers/", "env/valueFrom/secretKeyRef/name envFrom/secretRef/name"),
            ("Ingress", "", r"spec/tls/secretName metadata/annotations/ingress.kubernetes.io\/auth-secret"),
            ("Ingress", r"metadata/annotations/nginx.ingress.kubernetes.io\/", "auth-secret auth-tls-secret"),
            ("ServiceAccount", "", "imagePullSecrets/name"),
            ("StorageClass", "parameters/", "secretName adminSecretName userSecretName secretRef"),
            ("serving.knative.dev/v1/Service", "@", "spec/containers/env/valueFrom/secretKeyRef/name"),
            ("PersistentVolume", "", "spec/azureFile/secretName"),
            ROLES,
        ],
    ),
    (
        "/v1/Service",
        &[
            ("apps//StatefulSet", "", "spec/serviceName"),
            ("Ingress", "spec/rules/http/paths/backend/", "serviceName service/name"),
            ("Ingress", "spec/", "backend/serviceName defaultBackend/service/name"),
            ("apiregistration.k8s.io//APIService", "", "spec/service/name"),
            (
                "admissionregistration.k8s.io//ValidatingWebhookConfiguration",
                "",
                "webhooks/clientConfig/service",
            ),
            (
                "admissionregistration.k8s.io//MutatingWebhookConfiguration",
                "",
                "webhooks/clientConfig/service",
            ),
        ],
    ),
    ("rbac.authorization.k8s.io//Role", &[("rbac.authorization.k8s.io//RoleBinding", "", "roleRef/name")]),
    ("rbac.authorization.k8s.io//ClusterRole", &[(BINDINGS, "", "roleRef/name")]),
    ("/v1/ServiceAccount", &[(BINDINGS, "", "subjects"), (MOST_WORKLOADS, "@", "spec/serviceAccountName")]),
    ("/v1/PersistentVolumeClaim", &[(MOST_WORKLOADS, "@", "spec/volumes/persistentVolumeClaim/claimName")]),
    (
        "/v1/PersistentVolume",
        &[("PersistentVolumeClaim", "", "spec/volumeName"), ("ClusterRole", "", "rules/resourceNames")],
    ),
    (
        "storage.k8s.io/v1/StorageClass",
        &[
            ("PersistentVolume PersistentVolumeClaim", "", "spec/storageClassName"),
            ("StatefulSet", "", "spec/volumeClaimTemplates/spec/storageClassName"),
        ],
    ),
    ("scheduling.k8s.io/v1/PriorityClass", &[(MOST_WORKLOADS, "@", "spec/priorityClassName")]),
    (
        "admissionregistration.k8s.io//ValidatingAdmissionPolicy",
        &[("admissionregistration.k8s.io//ValidatingAdmissionPolicyBinding", "", "spec/policyName")],
    ),
];

const BINDINGS: &str = "rbac.authorization.k8s.io//RoleBinding rbac.authorization.k8s.io//ClusterRoleBinding";
