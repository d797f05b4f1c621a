# The webhook sees every new pod, its own included.
# proof: deadlocked "failed calling webhook"
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: platform}
spec:
  selector: {matchLabels: {app: gate}}
  template:
    metadata: {labels: {app: gate}}
    spec:
      containers:
        - {name: gate, image: registry.example/gate:1}
---
apiVersion: v1
kind: Service
metadata: {name: gate, namespace: platform}
spec:
  selector: {app: gate}
  ports: [{port: 443}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: gate}
webhooks:
  - name: gate.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: gate, namespace: platform}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}] # expect: error
