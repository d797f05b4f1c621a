# Each object has one mistake.
# proof: invalid "minAvailable and maxUnavailable cannot be both set"
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: both}
spec:
  minAvailable: 1
  maxUnavailable: 1 # expect: error
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: quoted}
spec:
  minAvailable: "1" # expect: error
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: bounds}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 3
  maxReplicas: 2 # expect: error
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: no-version}
spec:
  scaleTargetRef: {kind: Deployment, name: web} # expect: error
  maxReplicas: 2
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: no-target}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization}}}] # expect: error
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: unknown}
spec:
  hard: {deployments: 5} # expect: error
---
apiVersion: v1
kind: LimitRange
metadata: {name: order}
spec:
  limits: [{type: Container, default: {cpu: 2}, max: {cpu: 1}}] # expect: error
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 2000000000 # expect: error
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: no-groups}
rules: [{resources: [pods], verbs: [get]}] # expect: error
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: no-namespace}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: web}] # expect: error
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: short-name}
webhooks:
  - sideEffects: None
    admissionReviewVersions: [v1]
    name: pods # expect: error
    clientConfig: {service: {name: hook, namespace: default}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: wildcard}
webhooks:
  - sideEffects: None
    admissionReviewVersions: [v1]
    name: pods.example.com
    clientConfig: {service: {name: hook, namespace: default}}
    rules: [{operations: ["*", CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}] # expect: error
