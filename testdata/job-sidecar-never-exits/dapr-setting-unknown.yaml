# The injector's setting is a variable, which may be true.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        dapr.io/enabled: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: dapr-sidecar-injector, namespace: dapr-system}
spec:
  selector: {matchLabels: {app: dapr-sidecar-injector}}
  template:
    metadata:
      labels: {app: dapr-sidecar-injector}
    spec:
      containers:
        - name: server
          image: daprio/injector:1.18.1
          env: [{name: NATIVE_SIDECAR_ENABLED, value: "${NATIVE}"}]
