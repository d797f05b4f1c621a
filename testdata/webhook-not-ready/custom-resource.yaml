# An operator is installed together with its first custom resource.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: policies.platform.example}
spec:
  group: platform.example
  scope: Namespaced
  names: {kind: Policy, plural: policies}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: v1
kind: Service
metadata: {name: reviewer, namespace: platform}
spec:
  selector: {app: reviewer}
  ports: [{port: 443, targetPort: 9443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reviewer, namespace: platform}
spec:
  selector: {matchLabels: {app: reviewer}}
  template:
    metadata: {labels: {app: reviewer}}
    spec:
      containers:
        - {name: reviewer, image: registry.example/reviewer:1}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: reviewer}
webhooks:
  - name: review.platform.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: reviewer, namespace: platform}
    rules:
      - apiGroups: [platform.example]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [policies]
---
apiVersion: platform.example/v1
kind: Policy # expect: error
metadata: {name: baseline, namespace: shop}
