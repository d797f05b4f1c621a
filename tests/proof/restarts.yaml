# Changes to workloads, as merge patches over a minimal one with two replicas. `pod` and `container` patch those
# parts. `both` is in either version. tests/proof/restarts.rs applies each to a control plane.
image: {new: {container: {image: registry.example/web:2}}}
variable: {new: {container: {env: [{name: A, value: a}]}}}
order-of-variables:
  old: {container: {env: [{name: A, value: a}, {name: B, value: b}]}}
  new: {container: {env: [{name: B, value: b}, {name: A, value: a}]}}
checksum: {new: {spec: {template: {metadata: {annotations: {checksum/config: 0123456789abcdef}}}}}}
version-label: {new: {spec: {template: {metadata: {labels: {app.kubernetes.io/version: two}}}}}}
toleration: {new: {pod: {tolerations: [{key: a, operator: Exists}]}}}
removed-field: {old: {pod: {terminationGracePeriodSeconds: 5}}}
recreate: {both: {spec: {strategy: {type: Recreate}}}, new: {container: {args: [a]}}}
stateful-set: {kind: StatefulSet, new: {container: {args: [a]}}}
daemon-set: {kind: DaemonSet, new: {container: {args: [a]}}}
low-partition:
  kind: StatefulSet
  both: {spec: {updateStrategy: {rollingUpdate: {partition: 1}}}}
  new: {container: {args: [a]}}
high-partition:
  kind: StatefulSet
  both: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}
  new: {container: {args: [a]}}
set-on-delete: {kind: StatefulSet, both: {spec: {updateStrategy: {type: OnDelete}}}, new: {container: {args: [a]}}}
daemon-on-delete: {kind: DaemonSet, both: {spec: {updateStrategy: {type: OnDelete}}}, new: {container: {args: [a]}}}
paused: {new: {spec: {paused: true}, container: {args: [a]}}}
from-zero: {old: {spec: {replicas: 0}}, new: {container: {args: [a]}}}
to-zero: {new: {spec: {replicas: 0}, container: {args: [a]}}}
more-replicas: {new: {spec: {replicas: 3}}}
own-label: {new: {metadata: {labels: {team: shop}}}}
strategy: {new: {spec: {strategy: {rollingUpdate: {maxSurge: 1}}}}}
default-spelt-out: {new: {pod: {dnsPolicy: ClusterFirst, securityContext: {}}, container: {imagePullPolicy: IfNotPresent}}}
default-left-out: {old: {pod: {terminationGracePeriodSeconds: 30}}}
same-quantity:
  old: {container: {resources: {requests: {cpu: "0.5", memory: 1Gi}}}}
  new: {container: {resources: {requests: {cpu: 500m, memory: 1024Mi}}}}
empty-list: {new: {container: {env: []}}}
replica-set: {kind: ReplicaSet, new: {container: {args: [a]}}}
refused-selector: {new: {spec: {selector: {matchLabels: {tier: web}}, template: {metadata: {labels: {tier: web}}}}}}
refused-name: {new: {container: {name: Web}}}
