# The ConfigMap reaches the webhook before the webhook's pod is ready.
apiVersion: v1
kind: Namespace
metadata: {name: settings}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: validator, namespace: settings}
spec:
  selector:
    matchLabels: {app: validator}
  template:
    metadata:
      labels: {app: validator}
    spec:
      containers:
        - {name: validator, image: "validator:0.9"}
---
apiVersion: v1
kind: Service
metadata: {name: validator, namespace: settings}
spec:
  selector: {app: validator}
  ports:
    - {port: 443, targetPort: 8443}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: settings-validator}
webhooks:
  - name: validator.settings.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: validator, namespace: settings}
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: settings}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: feature-flags, namespace: settings}
data:
  dark-mode: "true"
