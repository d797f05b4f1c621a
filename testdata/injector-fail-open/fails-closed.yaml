# The controller retries until the injector answers.
apiVersion: v1
kind: Service
metadata: {name: injector, namespace: platform}
spec:
  selector: {app: injector}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: injector, namespace: platform}
spec:
  selector: {matchLabels: {app: injector}}
  template:
    metadata:
      labels: {app: injector}
    spec:
      containers: [{name: injector, image: "injector:1"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: injector}
webhooks:
  - name: tracing.platform.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    clientConfig: {service: {name: injector, namespace: platform}}
    objectSelector: {matchLabels: {tracing: enabled}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart, tracing: enabled}
    spec:
      containers: [{name: app, image: "cart:1"}]
