# Dapr reads no annotation of a Namespace.
apiVersion: batch/v1
kind: Job # expect: warning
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
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    dapr.io/enable-native-sidecar: "true"
