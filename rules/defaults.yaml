# What the API server gives a field that is unset, by the type that holds it (see encodings.tsv).
# Defaults that depend on other fields are in src/kube/defaults/.
admissionregistration/v1.MatchResources: {matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}}
admissionregistration/v1.MutatingWebhook:
  {failurePolicy: Fail, matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, timeoutSeconds: 10, reinvocationPolicy: Never}
admissionregistration/v1.NamedRuleWithOperations: {scope: "*"}
admissionregistration/v1.RuleWithOperations: {scope: "*"}
admissionregistration/v1.ServiceReference: {port: 443}
admissionregistration/v1.ValidatingAdmissionPolicySpec: {failurePolicy: Fail}
admissionregistration/v1.ValidatingWebhook:
  {failurePolicy: Fail, matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, timeoutSeconds: 10}
apps/v1.DaemonSetSpec: {revisionHistoryLimit: 10}
apps/v1.DaemonSetUpdateStrategy: {type: RollingUpdate}
apps/v1.DeploymentSpec: {replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}
apps/v1.DeploymentStrategy: {type: RollingUpdate}
apps/v1.ReplicaSetSpec: {replicas: 1}
apps/v1.RollingUpdateDaemonSet: {maxUnavailable: 1, maxSurge: 0}
apps/v1.RollingUpdateDeployment: {maxUnavailable: 25%, maxSurge: 25%}
apps/v1.RollingUpdateStatefulSetStrategy: {partition: 0}
apps/v1.StatefulSetPersistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
apps/v1.StatefulSetSpec:
  {replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: OrderedReady, persistentVolumeClaimRetentionPolicy: {}}
autoscaling/v1.HorizontalPodAutoscalerSpec: {minReplicas: 1}
autoscaling/v2.HorizontalPodAutoscalerSpec:
  minReplicas: 1
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
batch/v1.CronJobSpec: {concurrencyPolicy: Allow, suspend: false, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}
core/v1.AzureDiskVolumeSource: {cachingMode: ReadWrite, fsType: ext4, readOnly: false, kind: Shared}
core/v1.ConfigMapVolumeSource: &files {defaultMode: 420}
core/v1.Container: &container {terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}
core/v1.ContainerPort: &port {protocol: TCP}
core/v1.DownwardAPIVolumeSource: *files
core/v1.EndpointPort: *port
core/v1.EphemeralContainer: *container
core/v1.FileKeySelector: {optional: false}
core/v1.GRPCAction: {service: ""}
core/v1.HTTPGetAction: {path: /, scheme: HTTP}
core/v1.HostPathVolumeSource: {type: ""}
core/v1.ISCSIPersistentVolumeSource: &iscsi {iscsiInterface: default}
core/v1.ISCSIVolumeSource: *iscsi
core/v1.ObjectFieldSelector: {apiVersion: v1}
core/v1.PersistentVolumeClaimSpec: {volumeMode: Filesystem}
core/v1.PersistentVolumeClaimStatus: {phase: Pending}
core/v1.PersistentVolumeSpec: {persistentVolumeReclaimPolicy: Retain, volumeMode: Filesystem}
core/v1.PodSpec:
  {dnsPolicy: ClusterFirst, restartPolicy: Always, securityContext: {}, terminationGracePeriodSeconds: 30, schedulerName: default-scheduler}
core/v1.Probe: {timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}
core/v1.ProjectedVolumeSource: *files
core/v1.RBDPersistentVolumeSource: &rbd {pool: rbd, user: admin, keyring: /etc/ceph/keyring}
core/v1.RBDVolumeSource: *rbd
core/v1.ReplicationControllerSpec: {replicas: 1}
core/v1.ScaleIOPersistentVolumeSource: &scaleio {storageMode: ThinProvisioned, fsType: xfs}
core/v1.ScaleIOVolumeSource: *scaleio
core/v1.Secret: {type: Opaque}
core/v1.SecretVolumeSource: *files
core/v1.ServiceAccountTokenProjection: {expirationSeconds: 3600}
core/v1.ServicePort: *port
core/v1.ServiceSpec: {type: ClusterIP, sessionAffinity: None}
discovery/v1.EndpointPort: {name: "", protocol: TCP}
networking/v1.IngressClassParametersReference: {scope: Cluster}
networking/v1.NetworkPolicyPort: *port
rbac/v1.RoleRef: {apiGroup: rbac.authorization.k8s.io}
scheduling/v1.PriorityClass: {preemptionPolicy: PreemptLowerPriority}
storage/v1.StorageClass: {reclaimPolicy: Delete, volumeBindingMode: Immediate}
