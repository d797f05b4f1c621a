//! Every feature gate and every versioned check that the model depends on.
//!
//! Gates are those of upstream's `pkg/features/kube_features.go`, under their own names. The other
//! rows are changes to `pkg/apis/*/validation` and elsewhere that had no gate; their names are ours.

use super::Timeline;

macro_rules! features {
    (
        gates { $($gate:ident: $first:literal => $on:tt,)* }
        changes { $($(#[$about:meta])* $change:ident: $since:literal,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Feature {
            $($gate,)*
            $($(#[$about])* $change,)*
        }

        impl Feature {
            pub(super) const fn timeline(self) -> Timeline {
                match self {
                    $(Self::$gate => Timeline { first: $first, on: features!(@on $on) },)*
                    $(Self::$change => Timeline { first: $since, on: Some($since) },)*
                }
            }
        }
    };
    (@on off) => { None };
    (@on $minor:literal) => { Some($minor) };
}

features! {
    // The first minor version that has the gate (25 for any older one), and the first in which it is
    // on by default. `off` is still off in the newest version that we know.
    gates {
        AdmissionWebhookMatchConditions: 27 => 28,
        AtomicWriteVolumeUserFields: 37 => off,
        ClusterTrustBundleProjection: 29 => 37,
        ContainerRestartRules: 34 => 35,
        ContainerStopSignals: 33 => off,
        CoordinatedLeaderElection: 31 => off,
        CRDValidationRatcheting: 28 => 30,
        CrossNamespaceVolumeDataSource: 26 => off,
        CSINodeExpandSecret: 25 => 27,
        DynamicResourceAllocation: 26 => 34,
        EmptyDirVolumeMode: 37 => off,
        EnvFiles: 34 => 35,
        EvictionRequestAPI: 37 => off,
        ExpandedDNSConfig: 25 => 26,
        GenericWorkload: 35 => off,
        GRPCContainerProbeTLS: 37 => off,
        H2CContainerProbe: 37 => off,
        HostnameOverride: 34 => 35,
        HPAConfigurableTolerance: 33 => 35,
        HPAContainerMetrics: 25 => 27,
        HPAScaleToZero: 25 => 37,
        ImageVolume: 31 => 35,
        InPlacePodVerticalScaling: 27 => 33,
        JobBackoffLimitPerIndex: 28 => 29,
        JobManagedBy: 30 => 32,
        JobPodFailurePolicy: 25 => 26,
        JobPodReplacementPolicy: 28 => 29,
        JobSuccessPolicy: 30 => 31,
        MatchLabelKeysInPodAffinity: 29 => 31,
        MatchLabelKeysInPodTopologySpread: 25 => 27,
        MatchLabelKeysInPodTopologySpreadSelectorMerge: 34 => 34,
        MaxUnavailableStatefulSet: 25 => 37,
        MinDomainsInPodTopologySpread: 25 => 27,
        MutableCSINodeAllocatableCount: 33 => 35,
        NodeInclusionPolicyInPodTopologySpread: 25 => 26,
        PDBUnhealthyPodEvictionPolicy: 26 => 27,
        PodCertificateRequest: 34 => 37,
        PodHostIPs: 28 => 29,
        PodLevelResources: 32 => 34,
        PodLifecycleSleepAction: 29 => 30,
        PodLifecycleSleepActionAllowZero: 32 => 33,
        PodSchedulingReadiness: 26 => 27,
        PreferSameTrafficDistribution: 33 => 34,
        ProcMountType: 25 => 33,
        ReadWriteOncePod: 25 => 27,
        RecursiveReadOnlyMounts: 30 => 31,
        RelaxedDNSSearchValidation: 32 => 33,
        RelaxedEnvironmentVariableValidation: 30 => 32,
        RelaxedServiceNameValidation: 34 => 36,
        SELinuxChangePolicy: 32 => 33,
        SELinuxMount: 30 => 37,
        SELinuxMountReadWriteOncePod: 25 => 28,
        ServiceTrafficDistribution: 30 => 31,
        SidecarContainers: 28 => 29,
        SkipReadOnlyValidationGCE: 28 => 29,
        StatefulSetAutoDeletePVC: 25 => 27,
        StatefulSetStartOrdinal: 26 => 27,
        StrictIPCIDRValidation: 33 => 36,
        SupplementalGroupsPolicy: 31 => 33,
        TaintTolerationComparisonOperators: 35 => off,
        UserNamespacesHostNetworkSupport: 35 => off,
        UserNamespacesSupport: 25 => 33,
        VolumeAttributesClass: 29 => 34,
        VolumeBindMountOptions: 37 => off,
        VolumeLimitScaling: 35 => 37,
        WorkloadWithJob: 36 => off,
    }
    // The first minor version that behaves so.
    changes {
        /// The values in a label selector's `matchExpressions` must be label values.
        ChecksSelectorValues: 26,
        /// A spread constraint's `labelSelector` is validated at all.
        ChecksSpreadSelector: 27,
        /// A StatefulSet's name must be a DNS label, as its pods' host names always had to be.
        ChecksStatefulSetName: 27,
        /// An Ingress may name its class in both the field and the annotation, if they agree.
        AllowsIngressClassTwice: 27,
        /// The scheduler takes a spread constraint's empty selector to count no pod.
        EmptySpreadSelectorCountsNone: 27,
        /// A ClusterIP Service with `externalIPs` may have an `externalTrafficPolicy`.
        AllowsTrafficPolicyForExternalIPs: 29,
        /// The `apiGroup` of a claim's data source must be a DNS subdomain.
        ChecksDataSourceGroup: 29,
        /// A pod can't set a sysctl of a namespace that it shares with the host.
        ForbidsHostSysctls: 29,
        /// A new CronJob can't have `TZ` in its schedule.
        ForbidsZoneInSchedule: 29,
        /// The path of a projected token must stay inside its volume.
        ChecksTokenPath: 30,
        /// A container with `procMount: Unmasked` must be in a user namespace.
        ForbidsUnmaskedProcOnHost: 30,
        /// A PersistentVolume, and not only a claim, loses its attributes class to the closed gate.
        GatesAttributesClassOfVolumes: 31,
        /// A LoadBalancer may expose the kubelet's port.
        AllowsKubeletPort: 33,
        /// The values in a required node selector must be label values.
        ChecksNodeSelectorValues: 33,
        /// A StatefulSet's `serviceName` must be a DNS label.
        ChecksStatefulSetService: 33,
        /// An autoscaler's target must name its API group.
        ChecksScaleTargetGroup: 34,
        /// The `status` of a failure rule's condition has its default in a CronJob too, and not only in a Job.
        DefaultsConditionInCronJob: 34,
        /// A StatefulSet's pod template and the specs of its claim templates are validated with it.
        ChecksStatefulSetTemplates: 34,
        /// A pod in a user namespace can't have `volumeDevices`.
        ForbidsDevicesInUserNamespace: 34,
        /// The kubelet starts a pod in which two volumes use one claim.
        MountsClaimTwice: 35,
        /// An init container that is no sidecar can't ask to be restarted on a resize.
        ForbidsInitRestartOnResize: 36,
        /// The scheduler again takes a spread constraint's empty selector to count every pod.
        EmptySpreadSelectorCountsAll: 37,
    }
}
