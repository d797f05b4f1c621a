# gcsfuse injects without the annotation for OIDC too.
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
  - name: gcsfuse-sidecar-injector.csi.storage.gke.io
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    clientConfig: {service: {name: injector, namespace: platform}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment # expect: warning
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {gke-gcsfuse/volumes: "true"}
    spec:
      containers: [{name: app, image: "cart:1"}]
