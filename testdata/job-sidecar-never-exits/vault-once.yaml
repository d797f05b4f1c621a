# Vault adds only an init container.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations: {vault.hashicorp.com/agent-inject: "true", vault.hashicorp.com/agent-pre-populate-only: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
