# Written by `kubehazard snapshot`, for `kubehazard check --facts`. Never apply it.
apiVersion: kubehazard.io/v1
kind: Snapshot
serverVersion: v1.34.3
autoscaling: false
complete:
  - Node
  - Namespace
  - Scheduler
  - MutatingWebhookConfiguration
  - ValidatingWebhookConfiguration
  - MutatingAdmissionPolicy
  - MutatingAdmissionPolicyBinding
  - ValidatingAdmissionPolicy
  - ValidatingAdmissionPolicyBinding
  - ServiceAccount
  - ResourceQuota
  - LimitRange
  - StorageClass
  - PriorityClass
  - IngressClass
  - CustomResourceDefinition
unknown: []
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels:
    example.com/ip: "${address of node-c}"
    kubernetes.io/hostname: node-c
    rack: "0644"
    ssd: "on"
spec:
  taints:
    - effect: PreferNoSchedule
      key: spot
      value: "y"
status:
  allocatable:
    cpu: "3900m"
    pods: "110"
  capacity:
    cpu: "4"
    pods: "110"
---
apiVersion: v1
kind: Node
metadata:
  name: node-d
spec:
  unschedulable: true
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    linkerd.io/inject: enabled
    openshift.io/node-selector: ""
  labels:
    team: sales
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: tracing
webhooks:
  - name: inside.tracing.example
    clientConfig:
      service:
        name: tracing
        namespace: tracing
        port: 443
    matchConditions:
      - name: named
        expression: "has(object.metadata.name)"
    namespaceSelector: {}
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - v1
        operations:
          - CREATE
        resources:
          - pods
  - name: outside.tracing.example
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: web
  namespace: shop
  annotations:
    eks.amazonaws.com/role-arn: redacted
automountServiceAccountToken: false
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
  namespace: shop
spec:
  hard:
    pods: "1e3"
---
apiVersion: v1
kind: LimitRange
metadata:
  name: cpu
  namespace: shop
spec:
  limits:
    - max:
        cpu: "2"
      type: Container
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: files
  annotations:
    storageclass.kubernetes.io/is-default-class: "true"
provisioner: nfs.example
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: traces.tracing.example
spec:
  conversion:
    strategy: Webhook
  group: tracing.example
  versions:
    - name: v1
      schema:
        openAPIV3Schema:
          type: object
