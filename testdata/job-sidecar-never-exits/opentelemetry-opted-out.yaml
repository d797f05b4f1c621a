# The operator reads "false" in any case.
# args: --kubernetes-version 1.28
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        sidecar.opentelemetry.io/inject: "False"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    sidecar.opentelemetry.io/inject: "true"
