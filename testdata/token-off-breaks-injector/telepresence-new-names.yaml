# A Telepresence with the new key and webhook name creates the missing list.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        telepresence.io/inject-traffic-agent: "enabled"
    spec:
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: agent-injector-webhook-ambassador}
webhooks:
  - name: agent-injector-ambassador.telepresence.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: agent-injector, namespace: ambassador}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
