# The agent stays to renew secrets.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations: {vault.hashicorp.com/agent-inject: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
