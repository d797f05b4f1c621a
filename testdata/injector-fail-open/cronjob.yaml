# Its pods come later.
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
  - name: vault.hashicorp.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    clientConfig: {service: {name: injector, namespace: platform}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: export, namespace: shop}
spec:
  schedule: "0 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        metadata:
          annotations: {vault.hashicorp.com/agent-inject: "true"}
        spec:
          restartPolicy: Never
          containers: [{name: app, image: "cart:1"}]
