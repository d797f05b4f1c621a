//! Which grammar the API server holds each name to.

use super::features::Feature;
use super::{Version, kinds, names};
use crate::manifest::Object;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    DnsLabel,
    Subdomain,
    /// A subdomain that may end in `-`.
    SubdomainPrefix,
    ServiceName,
    PathSegment,
    QualifiedName,
    AnnotationKey,
    LabelValue,
    PortName,
    ConfigKey,
    EnvName,
}

impl Grammar {
    /// For the name of a built-in object.
    pub fn of_built_in(object: &Object) -> Self {
        match object.kind() {
            _ if object.is(kinds::SERVICE) => Self::ServiceName,
            "Namespace" | "StatefulSet" => Self::DnsLabel,
            kind if SUBDOMAIN_KINDS.contains(&kind) => Self::Subdomain,
            _ => Self::PathSegment,
        }
    }

    /// For the text, or each text of the list, that the type `owner` has under `key`.
    pub fn of_field(owner: &str, key: &str) -> Option<Self> {
        Some(match (&owner[owner.bytes().rposition(|byte| byte == b'.')? + 1..], key) {
            ("Container" | "Volume" | "ServicePort" | "EndpointPort" | "PodResourceClaim", "name")
            | ("PodSpec", "hostname" | "subdomain")
            | ("PodAffinityTerm", "namespaces")
            | ("StatefulSetSpec", "serviceName") => Self::DnsLabel,
            ("PodSpec", "serviceAccountName" | "nodeName" | "priorityClassName" | "runtimeClassName")
            | ("ConfigMapKeySelector" | "SecretKeySelector", "name")
            | ("PersistentVolumeClaimSpec" | "PersistentVolumeSpec", "storageClassName")
            | ("IngressSpec", "ingressClassName")
            | ("IngressTLS", "secretName") => Self::Subdomain,
            ("ConfigMapEnvSource" | "SecretEnvSource", "name") => Self::SubdomainPrefix,
            ("IngressServiceBackend", "name") => Self::ServiceName,
            ("RoleRef", "name") => Self::PathSegment,
            ("LabelSelectorRequirement" | "NodeSelectorRequirement" | "Toleration" | "Taint", "key")
            | ("PodAffinityTerm", "topologyKey" | "matchLabelKeys" | "mismatchLabelKeys")
            | ("TopologySpreadConstraint", "matchLabelKeys")
            | ("MatchCondition", "name")
            | ("PodReadinessGate", "conditionType")
            | ("PodSchedulingGate", "name")
            | ("ServicePort" | "EndpointPort", "appProtocol") => Self::QualifiedName,
            ("StorageClass", "provisioner") => Self::AnnotationKey,
            ("Toleration" | "Taint", "value") => Self::LabelValue,
            ("ContainerPort" | "ServiceBackendPort", "name")
            | ("HTTPGetAction" | "TCPSocketAction" | "NetworkPolicyPort", "port")
            | ("ServicePort", "targetPort") => Self::PortName,
            ("ConfigMapKeySelector" | "SecretKeySelector", "key") => Self::ConfigKey,
            ("EnvVar", "name") | ("EnvFromSource", "prefix") => Self::EnvName,
            _ => return None,
        })
    }

    /// The feature gate that makes the grammar accept more names.
    pub fn relaxed_by(self) -> Option<Feature> {
        match self {
            Self::EnvName => Some(Feature::RelaxedEnvironmentVariableValidation),
            Self::ServiceName => Some(Feature::RelaxedServiceNameValidation),
            _ => None,
        }
    }

    fn is_relaxed(self, version: Version) -> bool {
        self.relaxed_by().is_some_and(|gate| version.has(gate))
    }

    pub fn allows(self, name: &str, version: Version) -> bool {
        let starts_with_digit = name.starts_with(|c: char| c.is_ascii_digit());
        match self {
            Self::DnsLabel => names::is_dns_label(name),
            Self::Subdomain => names::is_dns_subdomain(name),
            Self::SubdomainPrefix => names::is_dns_subdomain(&names::name_for_prefix(name)),
            Self::ServiceName => {
                names::is_dns_label(name) && (self.is_relaxed(version) || !starts_with_digit)
            }
            Self::PathSegment => names::is_path_segment(name),
            Self::QualifiedName => names::is_qualified_name(name),
            Self::AnnotationKey => names::is_qualified_name(&name.to_lowercase()),
            Self::LabelValue => names::is_label_value(name),
            Self::PortName => names::is_port_name(name),
            Self::ConfigKey => names::is_config_key(name),
            Self::EnvName if self.is_relaxed(version) => {
                name.chars().all(|c| matches!(c, ' '..='~') && c != '=')
            }
            Self::EnvName => names::is_config_key(name) && !starts_with_digit,
        }
    }

    pub fn longest(self) -> Option<usize> {
        match self {
            Self::DnsLabel | Self::ServiceName | Self::LabelValue => Some(names::MAX_LABEL),
            Self::Subdomain | Self::SubdomainPrefix | Self::ConfigKey => Some(names::MAX_SUBDOMAIN),
            Self::PortName => Some(names::MAX_PORT_NAME),
            Self::PathSegment | Self::QualifiedName | Self::AnnotationKey | Self::EnvName => None,
        }
    }

    /// What a name may be made of.
    pub fn in_words(self, version: Version) -> &'static str {
        match self {
            Self::ServiceName if !self.is_relaxed(version) => {
                "a-z, 0-9 and `-`, with a letter first and no `-` last"
            }
            Self::DnsLabel | Self::ServiceName => "a-z, 0-9 and `-`, with a letter or digit at each end",
            Self::Subdomain | Self::SubdomainPrefix => {
                "a-z, 0-9, `-` and `.`, with a letter or digit at each end and beside each dot"
            }
            Self::PathSegment => "any name but `.` and `..`, with no `/` or `%`",
            Self::QualifiedName | Self::AnnotationKey => {
                "an optional `domain/`, then up to 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end"
            }
            Self::LabelValue => "letters, digits, `-`, `_` and `.`, with a letter or digit at each end",
            Self::PortName => "a-z, 0-9 and single inner `-`, with at least one letter",
            Self::ConfigKey => "letters, digits, `-`, `_` and `.`, with no `..` first",
            Self::EnvName if self.is_relaxed(version) => "printable ASCII other than `=`",
            Self::EnvName => "letters, digits, `-`, `_` and `.`, with no digit first",
        }
    }
}

/// Other kinds, such as those of RBAC and PodDisruptionBudget, take nearly any name.
const SUBDOMAIN_KINDS: &[&str] = &[
    "ConfigMap",
    "CronJob",
    "CustomResourceDefinition",
    "DaemonSet",
    "Deployment",
    "EndpointSlice",
    "Endpoints",
    "FlowSchema",
    "HorizontalPodAutoscaler",
    "Ingress",
    "IngressClass",
    "Job",
    "Lease",
    "LimitRange",
    "MutatingWebhookConfiguration",
    "NetworkPolicy",
    "Node",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Pod",
    "PodTemplate",
    "PriorityClass",
    "PriorityLevelConfiguration",
    "ReplicaSet",
    "ReplicationController",
    "ResourceQuota",
    "RuntimeClass",
    "Secret",
    "ServiceAccount",
    "StorageClass",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
    "ValidatingWebhookConfiguration",
];
