# From Kubernetes 1.29, the collector is native.
# args: --kubernetes-version 1.29
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        sidecar.opentelemetry.io/inject: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
