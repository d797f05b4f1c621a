# Azure's proxy is ordinary before Kubernetes 1.32.
# args: --kubernetes-version 1.31
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      labels:
        azure.workload.identity/use: "true"
      annotations:
        azure.workload.identity/inject-proxy-sidecar: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
