# Objects whose verdict differs between versions of Kubernetes, and their nearest neighbours.
# docs/contributing/writing-proofs.md describes the format.
bases:
  - {apiVersion: v1, kind: Pod, metadata: {namespace: default}, spec: &pod {containers: [{name: app, image: "app:1"}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: default}, spec: &controller {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: *pod}}}
  - {apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: default}, spec: *controller}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: default}, spec: *controller}
  - {apiVersion: batch/v1, kind: Job, metadata: {namespace: default}, spec: &job {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}}
  - {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: default}, spec: {schedule: "@daily", jobTemplate: {spec: *job}}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: default}, spec: {ports: [{port: 80}]}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: default}, spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  - {apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: disk.example.com, volumeHandle: a}}}
  - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {namespace: default}, spec: {maxReplicas: 4, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: default}, spec: {maxUnavailable: 1}}
  - {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {namespace: default}, spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}}
  - {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {namespace: default}, spec: {podSelector: {}}}
  - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: {attachRequired: true}}
  - {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: default}, spec: {holderIdentity: a}}
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration}

Deployment:
  # Containers
  - {is: refused; accepted from 1.30, container: {lifecycle: {preStop: {sleep: {seconds: 5}}}}}
  - {is: refused; accepted from 1.33, container: {lifecycle: {postStart: {sleep: {seconds: 0}}}}}
  - {is: refused, container: {lifecycle: {postStart: {sleep: {seconds: -1}}}}}
  - {is: refused, container: {lifecycle: {postStart: {sleep: {seconds: 31}}}}}
  - {is: refused, container: {lifecycle: {preStop: {sleep: {seconds: 31}}}}}
  - {is: refused; dropped from 1.29; refused from 1.30, container: {lifecycle: {preStop: {sleep: {seconds: 5}, exec: {command: [drain]}}}}}
  - {is: refused; dropped from 1.33, container: {lifecycle: {stopSignal: SIGUSR1}}}
  - {is: refused, container: {livenessProbe: {grpc: {port: 9000}, terminationGracePeriodSeconds: 0}}}
  - {is: accepted, container: {livenessProbe: {grpc: {port: 9000}, terminationGracePeriodSeconds: 5}}}
  - {is: refused; dropped from 1.37, container: {livenessProbe: {grpc: {port: 9000, mode: TLS}}}}
  - {is: refused; dropped from 1.37, container: {livenessProbe: {httpGet: {port: 9000, protocol: HTTP2}}}}
  - {is: refused; dropped from 1.34; accepted from 1.35, container: {restartPolicy: Always}}
  - {is: refused; dropped from 1.34; accepted from 1.35, container: {restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [7]}}]}}
  - {is: refused; dropped from 1.34; refused from 1.35, container: {restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [7]}}]}}
  - {is: refused; dropped from 1.28; accepted from 1.29, pod: {initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Always}]}}
  - {is: refused; dropped from 1.28; refused from 1.29; dropped from 1.34; accepted from 1.35, pod: {initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Never}]}}
  - {is: refused; accepted from 1.29, pod: {initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Always, startupProbe: {grpc: {port: 9000}}}]}}
  - {is: refused, pod: {initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Never, startupProbe: {grpc: {port: 9000}}}]}}
  - {is: refused; dropped from 1.27; accepted from 1.33; refused from 1.36, pod: {initContainers: [{name: setup, image: "setup:1", resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]}}
  - {is: refused; dropped from 1.27; accepted from 1.33, container: {resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]}}
  - {is: refused; dropped from 1.27; refused from 1.33, container: {resizePolicy: [{resourceName: disk, restartPolicy: RestartContainer}]}}
  - {is: pods refused, container: {image: "app:1 "}}
  - {is: refused; accepted from 1.32, container: {env: [{name: 1ST, value: a}]}}
  - {is: refused; accepted from 1.29, container: {env: [{name: IPS, valueFrom: {fieldRef: {fieldPath: status.hostIPs}}}]}}
  - {is: refused; accepted from 1.35, container: {env: [{name: A, valueFrom: {fileKeyRef: {volumeName: env, path: a.env, key: A}}}]}, pod: {volumes: [{name: env, emptyDir: {}}]}}
  - {is: refused, container: {ports: [{containerPort: 80, hostPort: 81}]}, pod: {hostNetwork: true}}
  - {is: refused; accepted from 1.28; refused from 1.29; accepted from 1.34; refused from 1.35, pod: {initContainers: [{name: proxy, image: "proxy:1", restartPolicy: ""}]}}
  # Security
  - {is: refused, pod: {securityContext: {fsGroupChangePolicy: ""}}}
  - {is: refused; accepted from 1.31; refused from 1.33, pod: {securityContext: {supplementalGroupsPolicy: ""}}}
  - {is: refused; accepted from 1.32; refused from 1.33, pod: {securityContext: {seLinuxChangePolicy: ""}}}
  - {is: dropped; accepted from 1.33, pod: {hostUsers: false}}
  - {is: dropped; refused from 1.33, pod: {hostUsers: false, hostNetwork: true}}
  - {is: dropped; refused from 1.33, pod: {hostUsers: false, hostPID: true}}
  - {is: dropped; accepted from 1.33; refused from 1.34, pod: {hostUsers: false, volumes: [{name: disk, persistentVolumeClaim: {claimName: disk}}]}, container: {volumeDevices: [{name: disk, devicePath: /dev/xvda}]}}
  - {is: dropped; refused from 1.33, container: {securityContext: {procMount: Unmasked}}}
  - {is: dropped; accepted from 1.33, container: {securityContext: {procMount: Unmasked}}, pod: {hostUsers: false}}
  - {is: accepted, container: {securityContext: {procMount: Default}}}
  - {is: dropped; refused from 1.33, container: {securityContext: {procMount: Bare}}}
  - {is: refused; accepted from 1.30, container: {securityContext: {appArmorProfile: {type: RuntimeDefault}}}}
  - {is: refused; dropped from 1.31; accepted from 1.33, pod: {securityContext: {supplementalGroupsPolicy: Strict}}}
  - {is: refused; dropped from 1.32; accepted from 1.33, pod: {securityContext: {seLinuxChangePolicy: Recursive}}}
  - {is: refused; dropped from 1.32; refused from 1.33; accepted from 1.37, pod: {securityContext: {seLinuxChangePolicy: MountOption}}}
  - {is: accepted; refused from 1.29, pod: {hostNetwork: true, securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}}}
  - {is: accepted; refused from 1.29, pod: {hostIPC: true, securityContext: {sysctls: [{name: kernel.shmmax, value: "1024"}]}}}
  - {is: accepted, pod: {hostIPC: true, securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}}}
  # Resources
  - {is: refused; dropped from 1.32; accepted from 1.34, pod: {resources: {limits: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {limits: {cpu: "1"}, requests: {cpu: "2"}}}}
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {limits: {ephemeral-storage: 1Gi}}}}
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {limits: {cpu: "1"}}}, container: {resources: {limits: {cpu: "2"}}}}
  - {is: refused; dropped from 1.31; accepted from 1.34, pod: {resourceClaims: [{name: gpu, resourceClaimName: gpu}]}, container: {resources: {claims: [{name: gpu}]}}}
  - {is: refused; dropped from 1.26; refused from 1.34, container: {resources: {claims: [{name: gpu}]}}}
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {requests: {cpu: 100m}}}, container: {resources: {requests: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; accepted from 1.34, pod: {resources: {requests: {cpu: "1"}}, initContainers: [{name: setup, image: "setup:1", resources: {requests: {cpu: "1"}}}]}, container: {resources: {requests: {cpu: "1", memory: 1Gi}}}}
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {requests: {cpu: "1"}}, initContainers: [{name: proxy, image: "proxy:1", restartPolicy: Always, resources: {requests: {cpu: "1"}}}]}, container: {resources: {requests: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; pods refused from 1.34, pod: {resources: {requests: {cpu: 100m}}}, container: {resources: {limits: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; pods refused from 1.34, pod: {resources: {limits: {cpu: 100m}}}, container: {resources: {requests: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {limits: {hugepages-2Mi: 4Mi}}}, container: {resources: {limits: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; accepted from 1.34, pod: {resources: {limits: {hugepages-2Mi: 4Mi, memory: 1Gi}}}}
  - {is: refused, container: {resources: {limits: {hugepages-2Mi: 4Mi}}}}
  - {is: accepted, container: {resources: {limits: {hugepages-2Mi: 4Mi}, requests: {cpu: "1"}}}}
  # Volumes
  - {is: refused, pod: {volumes: [{name: tmp, emptyDir: {}}]}, container: {volumeMounts: [{name: tmp, mountPath: /tmp, mountPropagation: ""}]}}
  - {is: refused; accepted from 1.30; refused from 1.31, pod: {volumes: [{name: tmp, emptyDir: {}}]}, container: {volumeMounts: [{name: tmp, mountPath: /tmp, recursiveReadOnly: ""}]}}
  - {is: refused; dropped from 1.31; accepted from 1.35, pod: {volumes: [{name: model, image: {reference: "model:1"}}]}}
  - {is: refused; dropped from 1.37, pod: {volumes: [{name: tmp, emptyDir: {mode: 448}}]}}
  - {is: refused; dropped from 1.37, pod: {volumes: [{name: keys, secret: {secretName: keys, defaultUser: 1000}}]}}
  - {is: refused; dropped from 1.30; accepted from 1.31, pod: {volumes: [{name: tmp, emptyDir: {}}]}, container: {volumeMounts: [{name: tmp, mountPath: /tmp, readOnly: true, recursiveReadOnly: Enabled}]}}
  - {is: refused; dropped from 1.30; refused from 1.31, pod: {volumes: [{name: tmp, emptyDir: {}}]}, container: {volumeMounts: [{name: tmp, mountPath: /tmp, recursiveReadOnly: Enabled}]}}
  - {is: refused; dropped from 1.29; accepted from 1.37, pod: {volumes: [{name: trust, projected: {sources: [{clusterTrustBundle: {name: roots, path: ca.crt}}]}}]}}
  - {is: refused; dropped from 1.34; accepted from 1.37, pod: {volumes: [{name: cert, projected: {sources: [{podCertificate: {signerName: example.com/pods, keyType: ED25519, credentialBundlePath: tls.pem}}]}}]}}
  - {is: accepted; refused from 1.30, pod: {serviceAccountName: default, volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: ../token}}]}}]}}
  - {is: refused; accepted from 1.29, spec: {replicas: 2}, pod: {volumes: [{name: disk, gcePersistentDisk: {pdName: disk}}]}}
  - {is: refused; accepted from 1.27, pod: {volumes: [{name: disk, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}}}]}}
  - {is: refused; dropped from 1.31; accepted from 1.35, pod: {volumes: [{name: model, image: {reference: "model:1"}}]}, container: {volumeMounts: [{name: model, mountPath: /model}]}}
  - {is: refused; dropped from 1.31; refused from 1.35, pod: {volumes: [{name: model, image: {reference: "model:1"}}]}, container: {volumeMounts: [{name: model, mountPath: /model, subPath: /top}]}}
  - {is: refused; dropped from 1.31; refused from 1.35, pod: {volumes: [{name: model, image: {reference: "model:1"}}]}, container: {volumeMounts: [{name: model}]}}
  # Names and addresses
  - {is: refused; accepted from 1.33, pod: {dnsConfig: {searches: ["."]}}}
  - {is: refused; accepted from 1.33, pod: {dnsConfig: {searches: [_sip.example.com]}}}
  - {is: refused; accepted from 1.26, pod: {dnsConfig: {searches: [a, b, c, d, e, f, g]}}}
  - {is: accepted; refused from 1.36, pod: {dnsConfig: {nameservers: [192.0.2.053]}}}
  - {is: refused, pod: {hostAliases: [{hostnames: [cache]}]}}
  - {is: accepted; refused from 1.36, pod: {hostAliases: [{ip: "::ffff:192.0.2.1", hostnames: [cache]}]}}
  - {is: refused; dropped from 1.34; accepted from 1.35, pod: {hostnameOverride: web.example.com}}
  - {is: refused; dropped from 1.34; refused from 1.35, pod: {hostnameOverride: web.example.com, hostNetwork: true}}
  # Scheduling
  - {is: refused, pod: {preemptionPolicy: ""}}
  - {is: accepted; refused from 1.26, spread: {nodeAffinityPolicy: ""}}
  - {is: accepted; refused from 1.26, spread: {nodeTaintsPolicy: ""}}
  - {is: refused; dropped from 1.29; refused from 1.31, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}, matchLabelKeys: [track], mismatchLabelKeys: [track]}]}}}}
  - {is: dropped; refused from 1.27; pods refused from 1.34, spread: {matchLabelKeys: [pod-template-hash], labelSelector: {matchExpressions: [{key: pod-template-hash, operator: Exists}]}}}
  - {is: dropped; accepted from 1.27, spread: {matchLabelKeys: [pod-template-hash], labelSelector: {matchLabels: {app: web}}}}
  - {is: refused, pod: {tolerations: [{key: sla, operator: Lt, value: "900"}]}}
  - {is: refused; dropped from 1.26; accepted from 1.27, pod: {schedulingGates: [{name: example.com/quota}]}}
  - {is: accepted; refused from 1.33, pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [very fast]}]}]}}}}}
  - {is: accepted, pod: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: disk, operator: In, values: [very fast]}]}}]}}}}
  - {is: accepted; refused from 1.26, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchExpressions: [{key: app, operator: In, values: [a b]}]}}]}}}}
  - {is: refused; dropped from 1.29; accepted from 1.31, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [track]}]}}}}
  - {is: refused; dropped from 1.29; pods refused from 1.31, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [app]}]}}}}
  - {is: refused; dropped from 1.29; refused from 1.31, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, mismatchLabelKeys: [track]}]}}}}
  - {is: dropped; accepted from 1.27, spread: {minDomains: 2}}
  - {is: dropped; refused from 1.27, spread: {minDomains: 2, whenUnsatisfiable: ScheduleAnyway}}
  - {is: dropped; accepted from 1.26, spread: {nodeTaintsPolicy: Honor}}
  - {is: dropped; refused from 1.26, spread: {nodeAffinityPolicy: Obey}}
  - {is: dropped; refused from 1.27, spread: {matchLabelKeys: [track]}}
  - {is: dropped; accepted from 1.27, spread: {matchLabelKeys: [track], labelSelector: {matchLabels: {app: web}}}}
  - {is: dropped; refused from 1.27; pods refused from 1.34, spread: {matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}}
  - {is: dropped; refused from 1.27; accepted from 1.34, spread: {matchLabelKeys: [track], labelSelector: {matchLabels: {track: stable}}}}
  - {is: accepted; refused from 1.27, spread: {labelSelector: {matchLabels: {app: a b}}}}
  - {is: accepted; refused from 1.27, spread: {labelSelector: {matchExpressions: [{key: app, operator: Is}]}}}
  - {is: accepted; refused from 1.27, spread: {labelSelector: {matchExpressions: [{key: app, operator: In}]}}}
  - {is: refused, spec: {selector: {matchExpressions: [{key: tier, operator: NotIn, values: [a b]}]}}}

DaemonSet:
  - {is: accepted; refused from 1.26, spec: {selector: {matchExpressions: [{key: app, operator: In, values: [a b]}]}}}

Pod:
  - {is: refused; dropped from 1.32; refused from 1.34, pod: {resources: {requests: {cpu: 100m}}}, container: {resources: {limits: {cpu: "1"}}}}
  - {is: refused; dropped from 1.32; accepted from 1.34, pod: {resources: {limits: {hugepages-2Mi: 4Mi}}}, container: {resources: {limits: {cpu: "1"}}}}
  - {is: refused, container: {image: "app:1 "}}
  - {is: refused; accepted from 1.30, container: {lifecycle: {preStop: {sleep: {seconds: 5}}}}}
  - {is: dropped; refused from 1.27, metadata: {labels: {app: web}}, spread: {matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}}
  - {is: refused; dropped from 1.27; refused from 1.33, pod: {restartPolicy: Never}, container: {resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}}

StatefulSet:
  - {is: pods refused; refused from 1.27, metadata: {name: db.main}}
  - {is: pods refused; refused from 1.33, spec: {serviceName: db.shop.svc}}
  - {is: pods refused; refused from 1.34, container: {name: Main_1}}
  - {is: pods refused; refused from 1.34, container: {image: null}}
  - {is: pods refused; refused from 1.34, container: {ports: [{containerPort: 99999}]}}
  - {is: refused, container: {ports: [{containerPort: http}]}}
  - {is: refused, container: {resources: {limits: {memory: lots}}}}
  - {is: pods refused; refused from 1.34, container: {imagePullPolicy: Sometimes}}
  - {is: pods refused; refused from 1.34, container: {volumeMounts: [{name: nowhere, mountPath: /data}]}}
  - {is: refused; pods refused from 1.29; refused from 1.34, container: {lifecycle: {preStop: {sleep: {seconds: 31}}}}}
  - {is: pods refused; refused from 1.34, pod: {containers: null}}
  - {is: refused, pod: {restartPolicy: Never}}
  - {is: refused, pod: {restartPolicy: Sometimes}}
  - {is: refused, pod: {activeDeadlineSeconds: 60}}
  - {is: accepted, pod: {hostname: Main_1}}
  - {is: accepted, pod: {subdomain: Main_1}}
  - {is: pods refused; refused from 1.34, pod: {volumes: [{name: keys, secret: {secretName: keys, defaultMode: 644}}]}}
  - {is: refused, spec: {template: {metadata: {labels: {tier: a b}}}}}
  - {is: accepted, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]}}
  - {is: accepted, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]}, pod: {volumes: [{name: data, persistentVolumeClaim: {}}]}}
  - {is: accepted, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]}, pod: {volumes: [{name: data, secret: {secretName: Keys_1, defaultMode: 644}, hostPath: {path: /data, type: Disk}}]}}
  - {is: pods refused; refused from 1.34, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]}, pod: {volumes: [{name: logs, persistentVolumeClaim: {}}]}}
  - {is: refused, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]}, pod: {volumes: [{name: data, persistentVolumeClaim: data}]}}
  - {is: claims refused; refused from 1.34, spec: {volumeClaimTemplates: [{spec: *claim}]}}
  - {is: pods refused; refused from 1.34, spec: {volumeClaimTemplates: [{metadata: {name: data.main}, spec: *claim}]}}
  - {is: claims refused, spec: {volumeClaimTemplates: [{metadata: {name: data, labels: {tier: a b}}, spec: *claim}]}}
  - {is: claims refused; refused from 1.34, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce]}}]}}
  - {is: claims refused; accepted from 1.27, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}]}}
  - {is: dropped; refused from 1.34, spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, dataSource: {apiGroup: example.com/v1, kind: Backup, name: a}}}]}}
  - {is: dropped; accepted from 1.27, spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}}
  - {is: dropped; refused from 1.27, spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Drop}}}
  - {is: refused; dropped from 1.26; accepted from 1.27, spec: {ordinals: {start: 1}}}
  - {is: refused; dropped from 1.26; refused from 1.27, spec: {ordinals: {start: -1}}}
  - {is: dropped; accepted from 1.37, spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 2}}}}
  - {is: dropped; refused from 1.37, spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0}}}}
  - {is: accepted, spec: {revisionHistoryLimit: -1}}

Job:
  - {is: refused, spec: {completionMode: ""}}
  - {is: refused; accepted from 1.28; refused from 1.29, spec: {podReplacementPolicy: ""}}
  - {is: refused; accepted from 1.30; refused from 1.32, spec: {managedBy: ""}}
  - {is: dropped; accepted from 1.26, spec: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [3]}}]}}}
  - {is: dropped; refused from 1.26, spec: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [3]}}]}}, pod: {restartPolicy: OnFailure}}
  - {is: dropped; refused from 1.26, spec: {podFailurePolicy: {rules: [{action: Skip, onExitCodes: {operator: In, values: [3]}}]}}}
  - {is: dropped; refused from 1.26, spec: {podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [3]}}]}}}
  - {is: dropped; accepted from 1.26, spec: {podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}}}
  - {is: refused; dropped from 1.28; refused from 1.29, spec: {backoffLimitPerIndex: 2}}
  - {is: refused; dropped from 1.28; accepted from 1.29, spec: {completionMode: Indexed, completions: 4, backoffLimitPerIndex: 2, maxFailedIndexes: 1}}
  - {is: refused; dropped from 1.28; refused from 1.29, spec: {completionMode: Indexed, completions: 4, maxFailedIndexes: 1}}
  - {is: refused; dropped from 1.28; accepted from 1.29, spec: {completionMode: Indexed, completions: 4, backoffLimitPerIndex: 2}, pod: {restartPolicy: OnFailure}}
  - {is: refused; dropped from 1.30; refused from 1.31, spec: {successPolicy: {rules: [{succeededCount: 1}]}}}
  - {is: refused; dropped from 1.30; accepted from 1.31, spec: {completionMode: Indexed, completions: 4, successPolicy: {rules: [{succeededCount: 1}]}}}
  - {is: refused; dropped from 1.28; accepted from 1.29, spec: {podReplacementPolicy: Failed}}
  - {is: refused; dropped from 1.28; refused from 1.29, spec: {podReplacementPolicy: TerminatingOrFailed, podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [3]}}]}}}
  - {is: refused; dropped from 1.30; accepted from 1.32, spec: {managedBy: example.com/queue}}
  - {is: refused; dropped from 1.30; refused from 1.32, spec: {managedBy: queue}}
  - {is: refused, metadata: {name: load.main}, spec: {completionMode: Indexed, completions: 4}}

CronJob:
  - {is: refused; accepted from 1.34, spec: {jobTemplate: {spec: {podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}}}}}
  - {is: accepted, spec: {timeZone: Asia/Tokyo}}
  - {is: accepted; refused from 1.29, spec: {schedule: TZ=UTC 0 4 * * *}}
  - {is: refused, spec: {schedule: TZ=UTC 0 4 * * *, timeZone: Asia/Tokyo}}
  - {is: refused, spec: {jobTemplate: {spec: {backoffLimitPerIndex: 2}}}}
  - {is: refused; dropped from 1.28; accepted from 1.29, spec: {jobTemplate: {spec: {podReplacementPolicy: Failed}}}}
  - {is: refused; dropped from 1.30; accepted from 1.32, spec: {jobTemplate: {spec: {managedBy: example.com/queue}}}}
  - {is: refused, spec: {jobTemplate: {spec: {successPolicy: {rules: [{succeededCount: 1}]}}}}}
  - {is: dropped; accepted from 1.26, spec: {jobTemplate: {spec: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [3]}}]}}}}}
  - {is: refused, spec: {jobTemplate: {spec: {podFailurePolicy: {rules: [{action: Skip, onExitCodes: {operator: In, values: [3]}}]}}}}}
  - {is: jobs refused, spec: {jobTemplate: {metadata: {labels: {tier: a b}}}}}
  - {is: refused; accepted from 1.30, container: {lifecycle: {preStop: {sleep: {seconds: 5}}}}}

Service:
  - {is: refused; accepted from 1.36, metadata: {name: 3d}}
  - {is: refused; dropped from 1.30; accepted from 1.31, spec: {trafficDistribution: PreferClose}}
  - {is: refused; dropped from 1.30; refused from 1.31; accepted from 1.34, spec: {trafficDistribution: PreferSameNode}}
  - {is: refused; dropped from 1.30; refused from 1.31, spec: {trafficDistribution: Closest}}
  - {is: refused; accepted from 1.29, spec: {externalIPs: [198.51.100.7], externalTrafficPolicy: Cluster}}
  - {is: accepted; refused from 1.36, spec: {externalIPs: [198.51.100.007]}}
  - {is: refused, spec: {externalIPs: [127.0.0.1]}}
  - {is: accepted; refused from 1.36, spec: {type: LoadBalancer, loadBalancerSourceRanges: [198.51.100.7/24]}}
  - {is: accepted, spec: {type: LoadBalancer, loadBalancerSourceRanges: [198.51.100.0/24]}}
  - {is: refused; accepted from 1.33, spec: {type: LoadBalancer, ports: [{port: 10250}]}}
  - {is: accepted, spec: {type: LoadBalancer, ports: [{name: tcp, port: 53}, {name: udp, port: 53, protocol: UDP}]}}

PersistentVolumeClaim:
  - {is: refused; accepted from 1.27, spec: {accessModes: [ReadWriteOncePod]}}
  - {is: refused; dropped from 1.29; accepted from 1.34, spec: {volumeAttributesClassName: fast}}
  - {is: accepted, spec: {dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: monday}}}
  - {is: dropped, spec: {dataSource: {apiGroup: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, name: monday}}}
  - {is: dropped, spec: {dataSource: {kind: VolumeSnapshot, name: monday}}}
  - {is: accepted, spec: {dataSource: {kind: PersistentVolumeClaim, name: books}}}
  - {is: accepted; refused from 1.29, spec: {dataSourceRef: {apiGroup: example.com/v1, kind: Backup, name: monday}}}
  - {is: refused, spec: {dataSourceRef: {kind: Backup, name: monday}}}
  - {is: accepted, spec: {dataSource: {apiGroup: example.com, kind: Backup, name: monday}, dataSourceRef: {apiGroup: example.com, kind: Backup, name: monday}}}
  - {is: refused; dropped from 1.26, spec: {dataSourceRef: {kind: PersistentVolumeClaim, name: books, namespace: tools}}}
  - {is: accepted; refused from 1.26, spec: {selector: {matchExpressions: [{key: tier, operator: In, values: [a b]}]}}}
  - {is: dropped, spec: {dataSource: {name: books}}}
  - {is: refused, spec: {volumeMode: ""}}

PersistentVolume:
  - {is: refused; accepted from 1.27, spec: {accessModes: [ReadWriteOncePod]}}
  - {is: refused; accepted from 1.29; dropped from 1.31; accepted from 1.34, spec: {volumeAttributesClassName: fast}}
  - {is: dropped; accepted from 1.27, spec: {csi: {nodeExpandSecretRef: {name: keys, namespace: shop}}}}
  - {is: accepted; refused from 1.33, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [very fast]}]}]}}}}

HorizontalPodAutoscaler:
  - {is: refused, spec: {minReplicas: 0}}
  - {is: refused; accepted from 1.37, spec: {minReplicas: 0, metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: "5"}}}]}}
  - {is: refused; accepted from 1.27, spec: {metrics: [{type: ContainerResource, containerResource: {container: app, name: memory, target: {type: Utilization, averageUtilization: 80}}}]}}
  - {is: refused; dropped from 1.33; accepted from 1.35, spec: {behavior: {scaleUp: {tolerance: 50m}}}}
  - {is: accepted; refused from 1.34, spec: {scaleTargetRef: {apiVersion: null}}}
  - {is: accepted; refused from 1.34, spec: {scaleTargetRef: {apiVersion: v1}}}

PodDisruptionBudget:
  - {is: refused; dropped from 1.26; accepted from 1.27, spec: {unhealthyPodEvictionPolicy: AlwaysAllow}}
  - {is: refused; dropped from 1.26; refused from 1.27, spec: {unhealthyPodEvictionPolicy: Always}}
  - {is: accepted; refused from 1.26, spec: {selector: {matchExpressions: [{key: tier, operator: In, values: [a b]}]}}}
  - {is: refused, spec: {selector: {matchExpressions: [{key: tier, operator: In, values: []}]}}}

Ingress:
  - {is: refused; accepted from 1.27, metadata: {annotations: {kubernetes.io/ingress.class: edge}}, spec: {ingressClassName: edge}}
  - {is: refused, metadata: {annotations: {kubernetes.io/ingress.class: edge}}, spec: {ingressClassName: inner}}
  - {is: refused; accepted from 1.36, spec: {defaultBackend: {service: {name: 3d}}}}

NetworkPolicy:
  - {is: accepted; refused from 1.36, spec: {egress: [{to: [{ipBlock: {cidr: 198.51.100.7/24}}]}]}}
  - {is: accepted; refused from 1.36, spec: {egress: [{to: [{ipBlock: {cidr: 198.051.100.0/24}}]}]}}
  - {is: accepted; refused from 1.36, spec: {egress: [{to: [{ipBlock: {cidr: 198.51.100.0/24, except: [198.51.100.7/28]}}]}]}}
  - {is: accepted, spec: {egress: [{to: [{ipBlock: {cidr: "2001:db8::/32"}}]}]}}
  - {is: accepted; refused from 1.26, spec: {podSelector: {matchExpressions: [{key: tier, operator: In, values: [a b]}]}}}

CSIDriver:
  - {is: dropped; accepted from 1.28, spec: {seLinuxMount: true}}
  - {is: refused; dropped from 1.33; accepted from 1.35, spec: {nodeAllocatableUpdatePeriodSeconds: 60}}

Lease:
  - {is: refused; dropped from 1.31, spec: {strategy: OldestEmulationVersion}}

ValidatingWebhookConfiguration:
  - {is: refused; dropped from 1.27; accepted from 1.28, webhooks: [{name: guard.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {name: guard, namespace: shop}}, matchConditions: [{name: all, expression: "true"}]}]}
  - {is: accepted; refused from 1.26, webhooks: [{name: guard.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {name: guard, namespace: shop}}, objectSelector: {matchExpressions: [{key: tier, operator: In, values: [a b]}]}}]}
