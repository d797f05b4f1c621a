//! The kinds that the model knows by name.

use crate::manifest::{Kind, Object};
use crate::text::wildcard_match;

const CORE: &[&str] = &[""];
const APPS: &[&str] = &["apps", "extensions"];
const RBAC: &[&str] = &["rbac.authorization.k8s.io", "authorization.openshift.io"];
const ADMISSION: &[&str] = &["admissionregistration.k8s.io"];

pub const CONFIG_MAP: Kind = Kind::new("ConfigMap", CORE);
pub const LIMIT_RANGE: Kind = Kind::new("LimitRange", CORE);
pub const NAMESPACE: Kind = Kind::new("Namespace", CORE);
pub const NODE: Kind = Kind::new("Node", CORE);
pub const PERSISTENT_VOLUME: Kind = Kind::new("PersistentVolume", CORE);
pub const PERSISTENT_VOLUME_CLAIM: Kind = Kind::new("PersistentVolumeClaim", CORE);
pub const POD: Kind = Kind::new("Pod", CORE);
pub const REPLICATION_CONTROLLER: Kind = Kind::new("ReplicationController", CORE);
pub const RESOURCE_QUOTA: Kind = Kind::new("ResourceQuota", CORE);
pub const SECRET: Kind = Kind::new("Secret", CORE);
pub const SERVICE: Kind = Kind::new("Service", CORE);
pub const SERVICE_ACCOUNT: Kind = Kind::new("ServiceAccount", CORE);

pub const DAEMON_SET: Kind = Kind::new("DaemonSet", APPS);
pub const DEPLOYMENT: Kind = Kind::new("Deployment", APPS);
pub const REPLICA_SET: Kind = Kind::new("ReplicaSet", APPS);
pub const STATEFUL_SET: Kind = Kind::new("StatefulSet", APPS);
pub const CRON_JOB: Kind = Kind::new("CronJob", &["batch"]);
pub const JOB: Kind = Kind::new("Job", &["batch"]);
pub const PRIORITY_CLASS: Kind = Kind::new("PriorityClass", &["scheduling.k8s.io"]);
pub const DISRUPTION_BUDGET: Kind = Kind::new("PodDisruptionBudget", &["policy"]);
pub const AUTOSCALER: Kind = Kind::new("HorizontalPodAutoscaler", &["autoscaling"]);
pub const VERTICAL_AUTOSCALER: Kind = Kind::new("VerticalPodAutoscaler", &["autoscaling.k8s.io"]);
pub const NETWORK_POLICY: Kind = Kind::new("NetworkPolicy", &["networking.k8s.io", "extensions"]);
pub const CSI_DRIVER: Kind = Kind::new("CSIDriver", &["storage.k8s.io"]);
pub const STORAGE_CLASS: Kind = Kind::new("StorageClass", &["storage.k8s.io"]);

pub const CLUSTER_ROLE: Kind = Kind::new("ClusterRole", RBAC);
pub const CLUSTER_ROLE_BINDING: Kind = Kind::new("ClusterRoleBinding", RBAC);
pub const ROLE: Kind = Kind::new("Role", RBAC);
pub const ROLE_BINDING: Kind = Kind::new("RoleBinding", RBAC);

pub const ADMISSION_CONFIGURATION: Kind = Kind::new("AdmissionConfiguration", &["apiserver.config.k8s.io"]);
pub const POD_SECURITY_CONFIGURATION: Kind =
    Kind::new("PodSecurityConfiguration", &["pod-security.admission.config.k8s.io"]);

const GATEWAY_API: &[&str] = &["gateway.networking.k8s.io"];
pub const GATEWAY: Kind = Kind::new("Gateway", GATEWAY_API);
pub const GATEWAY_ROUTES: [Kind; 5] = [
    Kind::new("HTTPRoute", GATEWAY_API),
    Kind::new("GRPCRoute", GATEWAY_API),
    Kind::new("TLSRoute", GATEWAY_API),
    Kind::new("TCPRoute", GATEWAY_API),
    Kind::new("UDPRoute", GATEWAY_API),
];
pub const REFERENCE_GRANT: Kind = Kind::new("ReferenceGrant", GATEWAY_API);
pub const INGRESS: Kind = Kind::new("Ingress", &["networking.k8s.io", "extensions"]);
pub const INGRESS_CLASS: Kind = Kind::new("IngressClass", &["networking.k8s.io"]);
pub const DESTINATION_RULE: Kind = Kind::new("DestinationRule", &["networking.istio.io"]);
pub const VIRTUAL_SERVICE: Kind = Kind::new("VirtualService", &["networking.istio.io"]);
pub const OPENSHIFT_ROUTE: Kind = Kind::new("Route", &["route.openshift.io", ""]);
pub const POD_MONITOR: Kind = Kind::new("PodMonitor", &["monitoring.coreos.com"]);
pub const PROMETHEUS_RULE: Kind = Kind::new("PrometheusRule", &["monitoring.coreos.com"]);
pub const SERVICE_MONITOR: Kind = Kind::new("ServiceMonitor", &["monitoring.coreos.com"]);

pub const CRD: Kind = Kind::new("CustomResourceDefinition", &["apiextensions.k8s.io"]);
pub const ADMISSION_POLICY: Kind = Kind::new("ValidatingAdmissionPolicy", ADMISSION);
pub const ADMISSION_POLICY_BINDING: Kind = Kind::new("ValidatingAdmissionPolicyBinding", ADMISSION);
pub const MUTATING_POLICY: Kind = Kind::new("MutatingAdmissionPolicy", ADMISSION);
pub const MUTATING_POLICY_BINDING: Kind = Kind::new("MutatingAdmissionPolicyBinding", ADMISSION);
pub const MUTATING_WEBHOOKS: Kind = Kind::new("MutatingWebhookConfiguration", ADMISSION);
pub const VALIDATING_WEBHOOKS: Kind = Kind::new("ValidatingWebhookConfiguration", ADMISSION);

pub const ARGO_ROLLOUT: Kind = Kind::new("Rollout", &["argoproj.io"]);
pub const ARGO_APPLICATION: Kind = Kind::new("Application", &["argoproj.io"]);
pub const ARGO_APPLICATION_SET: Kind = Kind::new("ApplicationSet", &["argoproj.io"]);
pub const ARGO_PROJECT: Kind = Kind::new("AppProject", &["argoproj.io"]);

const FLUX_SOURCE: &[&str] = &["source.toolkit.fluxcd.io"];
const FLUX_OPERATOR: &[&str] = &["fluxcd.controlplane.io"];
pub const FLUX_ARTIFACT_GENERATOR: Kind = Kind::new("ArtifactGenerator", &["source.extensions.fluxcd.io"]);
pub const FLUX_BUCKET: Kind = Kind::new("Bucket", FLUX_SOURCE);
pub const FLUX_GIT_REPOSITORY: Kind = Kind::new("GitRepository", FLUX_SOURCE);
pub const FLUX_HELM_CHART: Kind = Kind::new("HelmChart", FLUX_SOURCE);
pub const FLUX_HELM_REPOSITORY: Kind = Kind::new("HelmRepository", FLUX_SOURCE);
pub const FLUX_OCI_REPOSITORY: Kind = Kind::new("OCIRepository", FLUX_SOURCE);
pub const FLUX_INPUT_PROVIDER: Kind = Kind::new("ResourceSetInputProvider", FLUX_OPERATOR);
pub const FLUX_RESOURCE_SET: Kind = Kind::new("ResourceSet", FLUX_OPERATOR);
pub const FLUX_HELM_RELEASE: Kind = Kind::new("HelmRelease", &["helm.toolkit.fluxcd.io"]);
pub const FLUX_KUSTOMIZATION: Kind = Kind::new("Kustomization", &["kustomize.toolkit.fluxcd.io"]);

pub const KEDA_SCALED_OBJECT: Kind = Kind::new("ScaledObject", &["keda.sh"]);
pub const KNATIVE_SERVICE: Kind = Kind::new("Service", &["serving.knative.dev"]);
pub const DEPLOYMENT_CONFIG: Kind = Kind::new("DeploymentConfig", &["apps.openshift.io", ""]);
pub const OPENSHIFT_PROJECT: Kind = Kind::new("Project", &["project.openshift.io"]);
pub const OPENSHIFT_SCC: Kind = Kind::new("SecurityContextConstraints", &["security.openshift.io"]);
pub const OPENSHIFT_SCHEDULER: Kind = Kind::new("Scheduler", &["config.openshift.io"]);

pub fn is_of_flux(kind: Kind) -> bool {
    kind.groups[0].ends_with("fluxcd.io")
}

/// An object's type as the tables of links and constraints write it: `Kind.group`.
pub struct TypeName(String);

impl TypeName {
    pub fn of(object: &Object) -> Self {
        Self(format!("{}.{}", object.kind(), object.group()))
    }

    /// In a pattern, `*` stands for any run of characters.
    pub fn is_among(&self, patterns: &[impl AsRef<str>]) -> bool {
        patterns.iter().any(|pattern| wildcard_match(pattern.as_ref(), &self.0))
    }
}
