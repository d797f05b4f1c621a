# Any value that isn't true asks Dapr for an ordinary sidecar.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        dapr.io/enabled: "true"
        dapr.io/enable-native-sidecar: "no"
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
          env: [{name: NATIVE_SIDECAR_ENABLED, value: "true"}]
