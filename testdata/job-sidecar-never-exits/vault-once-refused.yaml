# Vault reads "False" as false, so the sidecar stays.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        vault.hashicorp.com/agent-inject: "true"
        vault.hashicorp.com/agent-pre-populate-only: "False"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
