# The apply succeeds, and the ReplicaSet retries until the backend answers.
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
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - {name: cart, image: registry.example/cart:1}
