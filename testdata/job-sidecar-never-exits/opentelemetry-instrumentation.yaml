# Instrumentation for Java adds no sidecar.
# args: --kubernetes-version 1.28
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        instrumentation.opentelemetry.io/inject-java: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
