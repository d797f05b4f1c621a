# The collector is ordinary before Kubernetes 1.29. The pod's other key does not opt out of it.
# args: --kubernetes-version 1.28
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        instrumentation.opentelemetry.io/inject-java: "false"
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
