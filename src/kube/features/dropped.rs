//! Fields that the API server decodes and then discards, with no error and no warning.

use super::Feature::{self, *};
use crate::kube::Version;
use crate::kube::validation::{Subject, is_unset, template_of};
use crate::manifest::{Field, Step};

/// The fields that each gate guards, as `Type.field`.
const GUARDED: &[(Feature, &[&str])] = &[
    (
        AdmissionWebhookMatchConditions,
        &["MutatingWebhook.matchConditions", "ValidatingWebhook.matchConditions"],
    ),
    (
        AtomicWriteVolumeUserFields,
        &[
            "ClusterTrustBundleProjection.user",
            "ConfigMapVolumeSource.defaultUser",
            "DownwardAPIVolumeFile.user",
            "DownwardAPIVolumeSource.defaultUser",
            "KeyToPath.user",
            "PodCertificateProjection.user",
            "ProjectedVolumeSource.defaultUser",
            "SecretVolumeSource.defaultUser",
            "ServiceAccountTokenProjection.user",
        ],
    ),
    (ClusterTrustBundleProjection, &["VolumeProjection.clusterTrustBundle"]),
    (ContainerRestartRules, &["Container.restartPolicy", "Container.restartPolicyRules"]),
    (ContainerStopSignals, &["Lifecycle.stopSignal"]),
    (CoordinatedLeaderElection, &["LeaseSpec.preferredHolder", "LeaseSpec.strategy"]),
    (CrossNamespaceVolumeDataSource, &["PersistentVolumeClaimSpec.dataSourceRef"]),
    (CSINodeExpandSecret, &["CSIPersistentVolumeSource.nodeExpandSecretRef"]),
    (DynamicResourceAllocation, &["PodSpec.resourceClaims", "ResourceRequirements.claims"]),
    (EmptyDirVolumeMode, &["EmptyDirVolumeSource.mode"]),
    (EnvFiles, &["EnvVarSource.fileKeyRef"]),
    (EvictionRequestAPI, &["PodSpec.evictionResponders"]),
    (GenericWorkload, &["PodSpec.schedulingGroup", "PodSpec.workloadRef"]),
    (GRPCContainerProbeTLS, &["GRPCAction.mode"]),
    (H2CContainerProbe, &["HTTPGetAction.protocol"]),
    (HostnameOverride, &["PodSpec.hostnameOverride"]),
    (HPAConfigurableTolerance, &["HPAScalingRules.tolerance"]),
    (ImageVolume, &["Volume.image"]),
    (InPlacePodVerticalScaling, &["Container.resizePolicy"]),
    (JobBackoffLimitPerIndex, &["JobSpec.backoffLimitPerIndex", "JobSpec.maxFailedIndexes"]),
    (JobManagedBy, &["JobSpec.managedBy"]),
    (JobPodFailurePolicy, &["JobSpec.podFailurePolicy"]),
    (JobPodReplacementPolicy, &["JobSpec.podReplacementPolicy"]),
    (JobSuccessPolicy, &["JobSpec.successPolicy"]),
    (MatchLabelKeysInPodAffinity, &["PodAffinityTerm.matchLabelKeys", "PodAffinityTerm.mismatchLabelKeys"]),
    (MatchLabelKeysInPodTopologySpread, &["TopologySpreadConstraint.matchLabelKeys"]),
    (MaxUnavailableStatefulSet, &["RollingUpdateStatefulSetStrategy.maxUnavailable"]),
    (MinDomainsInPodTopologySpread, &["TopologySpreadConstraint.minDomains"]),
    (MutableCSINodeAllocatableCount, &["CSIDriverSpec.nodeAllocatableUpdatePeriodSeconds"]),
    (
        NodeInclusionPolicyInPodTopologySpread,
        &["TopologySpreadConstraint.nodeAffinityPolicy", "TopologySpreadConstraint.nodeTaintsPolicy"],
    ),
    (PDBUnhealthyPodEvictionPolicy, &["PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy"]),
    (PodCertificateRequest, &["VolumeProjection.podCertificate"]),
    (PodLevelResources, &["PodSpec.resources"]),
    (PodLifecycleSleepAction, &["LifecycleHandler.sleep"]),
    (PodSchedulingReadiness, &["PodSpec.schedulingGates"]),
    (ProcMountType, &["SecurityContext.procMount"]),
    (RecursiveReadOnlyMounts, &["VolumeMount.recursiveReadOnly"]),
    (SELinuxChangePolicy, &["PodSecurityContext.seLinuxChangePolicy"]),
    (SELinuxMountReadWriteOncePod, &["CSIDriverSpec.seLinuxMount"]),
    (ServiceTrafficDistribution, &["ServiceSpec.trafficDistribution"]),
    (SidecarContainers, &["Container.restartPolicy"]),
    (StatefulSetAutoDeletePVC, &["StatefulSetSpec.persistentVolumeClaimRetentionPolicy"]),
    (StatefulSetStartOrdinal, &["StatefulSetSpec.ordinals"]),
    (SupplementalGroupsPolicy, &["PodSecurityContext.supplementalGroupsPolicy"]),
    (UserNamespacesSupport, &["PodSpec.hostUsers"]),
    (
        VolumeAttributesClass,
        &[
            "PersistentVolumeClaimSpec.volumeAttributesClassName",
            "PersistentVolumeSpec.volumeAttributesClassName",
        ],
    ),
    (VolumeBindMountOptions, &["VolumeMount.bindMountOptions"]),
    (VolumeLimitScaling, &["CSIDriverSpec.preventPodSchedulingIfMissing"]),
    (WorkloadWithJob, &["JobSpec.scheduling"]),
];

/// The one field that is dropped for its value, in every version.
const DATA_SOURCE: (&str, &str) = ("PersistentVolumeClaimSpec", "dataSource");

/// Tells whether a feature gate is off.
pub type IsClosed<'g> = &'g dyn Fn(Feature) -> bool;

#[derive(Clone, Copy)]
pub struct Dropped<'a> {
    pub parent: Field<'a>,
    pub key: &'a str,
    /// `None` for a claim's `dataSource`.
    pub gate: Option<Feature>,
    /// A template may keep a field that is dropped from what is made of it.
    pub from: Subject,
}

fn without_package(type_name: &str) -> &str {
    type_name.rsplit('.').next().unwrap_or_default()
}

fn gates_of(owner: &str, key: &str) -> impl Iterator<Item = Feature> {
    let is_named = move |name: &&str| {
        name.len() == owner.len() + 1 + key.len() && name.split_once('.') == Some((owner, key))
    };
    GUARDED.iter().filter(move |(_, fields)| fields.iter().any(is_named)).map(|(gate, _)| *gate)
}

/// Whether any version drops `key` from a built-in type such as `core.v1.PodSpec`.
pub fn may_drop(type_name: &str, key: &str) -> bool {
    let owner = without_package(type_name);
    (owner, key) == DATA_SOURCE || gates_of(owner, key).next().is_some()
}

impl<'a> Dropped<'a> {
    /// `parent` is of the type `type_name`.
    pub fn find(
        type_name: &str,
        parent: Field<'a>,
        key: &'a str,
        version: Version,
        is_closed: IsClosed,
    ) -> Option<Self> {
        let (owner, field) = (without_package(type_name), parent.get(key));
        let from = match (owner, parent.object().kind()) {
            ("JobSpec", "CronJob") => Subject::Jobs,
            ("PersistentVolumeClaimSpec", kind) if kind != "PersistentVolumeClaim" => Subject::Claims,
            _ => Subject::Itself,
        };
        let drops = |gate: &Feature| {
            is_closed(*gate)
                && match (gate, owner, key) {
                    (SidecarContainers, ..) => is_init_container(parent),
                    (ContainerRestartRules, _, "restartPolicy") => {
                        !is_init_container(parent) || field.text().is_some_and(|policy| policy != "Always")
                    }
                    (CrossNamespaceVolumeDataSource, ..) => !is_unset(field.get("namespace")),
                    (VolumeAttributesClass, "PersistentVolumeSpec", _) => {
                        version.has(GatesAttributesClassOfVolumes)
                    }
                    _ => true,
                }
        };
        let gate = gates_of(owner, key).find(drops);
        let is_dropped = gate.is_some() || ((owner, key) == DATA_SOURCE && is_unknown_source(parent));
        (is_dropped && field.is_set()).then_some(Self { parent, key, gate, from })
    }

    pub fn field(&self) -> Field<'a> {
        self.parent.get(self.key)
    }

    /// The fields that the server removes, each after the mapping or list that holds it. An image volume
    /// is removed whole, with its mounts.
    pub fn removals(&self) -> Vec<(Field<'a>, Field<'a>)> {
        if self.gate != Some(ImageVolume) {
            return vec![(self.parent, self.field())];
        }
        let pod = template_of(self.parent.object()).get("spec");
        let containers = pod.get("initContainers").items().chain(pod.get("containers").items());
        let mounts = containers.map(|container| container.get("volumeMounts"));
        let mounts = mounts.flat_map(|list| list.items().map(move |mount| (list, mount)));
        let own = mounts.filter(|(_, mount)| mount.get("name").same_value(self.parent.get("name")));
        own.chain([(pod.get("volumes"), self.parent)]).collect()
    }

    /// Whether `field` is among what is removed.
    pub fn holds(&self, field: Field) -> bool {
        let route = field.place().route().0;
        self.removals().iter().any(|(_, removed)| route.starts_with(&removed.place().route().0))
    }

    /// Whether dropping the field surely changes something, as its value is known and is not the default.
    pub fn is_a_loss(&self) -> bool {
        let field = self.field();
        let is_default = match self.key {
            "hostUsers" => field.bool() == Some(true),
            "maxUnavailable" | "minDomains" => field.int() == Some(1),
            "ordinals" => field.get("start").int_or(0) == Some(0),
            "persistentVolumeClaimRetentionPolicy" => {
                field.entries().all(|(_, policy)| policy.text().is_none_or(|policy| policy == "Retain"))
            }
            "podReplacementPolicy" => {
                let default = if self.parent.get("podFailurePolicy").is_set() {
                    "Failed"
                } else {
                    "TerminatingOrFailed"
                };
                field.text() == Some(default)
            }
            "resizePolicy" => {
                field.items().all(|item| item.get("restartPolicy").text() == Some("NotRequired"))
            }
            "resources" => field.entries().all(|(_, amounts)| !amounts.is_empty().is_no()),
            _ => {
                field.bool() == Some(false)
                    || field.text().is_some_and(|text| DEFAULTS.contains(&(self.key, text)))
            }
        };
        let is_known = match field.raw() {
            Some(_) => field.text().is_some_and(|text| !text.is_empty()),
            None => {
                !field.node().is_some_and(|node| node.is_seq() || node.is_map()) || field.is_empty().is_no()
            }
        };
        is_known && !is_default
    }
}

/// Fields with their default values, which lose nothing by being dropped.
const DEFAULTS: [(&str, &str); 7] = [
    ("managedBy", "kubernetes.io/job-controller"),
    ("nodeAffinityPolicy", "Honor"),
    ("nodeTaintsPolicy", "Ignore"),
    ("procMount", "Default"),
    ("recursiveReadOnly", "Disabled"),
    ("supplementalGroupsPolicy", "Merge"),
    ("unhealthyPodEvictionPolicy", "IfHealthyBudget"),
];

fn is_init_container(container: Field) -> bool {
    matches!(&container.place().route().0[..], [.., Step::Key(list), _] if list == "initContainers")
}

/// Without a `dataSourceRef`, the server keeps only a claim or a snapshot as the source.
fn is_unknown_source(claim: Field) -> bool {
    let source = (claim.at("dataSource.apiGroup").text_or(""), claim.at("dataSource.kind").text_or(""));
    claim.get("dataSourceRef").is_absent().is_yes()
        && match source {
            (Some(""), Some("PersistentVolumeClaim")) => false,
            (Some("snapshot.storage.k8s.io"), Some("VolumeSnapshot")) => false,
            (Some(_), Some(_)) => true,
            _ => false,
        }
}
