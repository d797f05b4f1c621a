# The Ingress fails unless its Namespace, which is not in the input or the facts, opts out.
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
    namespaceSelector:
      matchExpressions:
        - {key: skip-review, operator: DoesNotExist}
    rules:
      - apiGroups: [networking.k8s.io]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [ingresses]
---
apiVersion: networking.k8s.io/v1
kind: Ingress # expect: warning
metadata: {name: cart, namespace: shop}
spec:
  defaultBackend: {service: {name: cart, port: {number: 8080}}}
