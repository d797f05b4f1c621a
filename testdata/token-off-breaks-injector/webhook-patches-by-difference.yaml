# Both match every pod, and neither can append to a missing list.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: hooks}
webhooks:
  - name: queue.platform.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: hooks, namespace: platform, path: /mutate--v1-pod}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  - name: pod-hook.topolvm.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: hooks, namespace: platform, path: /pod/mutate}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
