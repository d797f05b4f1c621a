# Dapr is asked for a native sidecar.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations: {dapr.io/enabled: "true", dapr.io/enable-native-sidecar: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
