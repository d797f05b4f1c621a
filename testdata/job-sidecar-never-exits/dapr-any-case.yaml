# Dapr reads its opt-in in any case.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        dapr.io/enabled: "True"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
