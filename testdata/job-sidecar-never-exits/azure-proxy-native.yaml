# From Kubernetes 1.32, Azure's proxy is native.
# args: --kubernetes-version 1.32
apiVersion: batch/v1
kind: Job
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
