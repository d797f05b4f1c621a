# OpenTelemetry works without the token, so neither its opt-in nor its webhook is reported.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        sidecar.opentelemetry.io/inject: "true"
        instrumentation.opentelemetry.io/inject-java: "true"
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: opentelemetry-operator-mutation}
webhooks:
  - name: mpod.kb.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {name: opentelemetry-operator-mutation, namespace: platform}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
