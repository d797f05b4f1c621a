# Dapr adds an ordinary container.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations: {dapr.io/enabled: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
