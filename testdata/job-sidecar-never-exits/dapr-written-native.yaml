# Dapr adds nothing to a pod that holds its sidecar.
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
      initContainers: [{name: daprd, image: "daprio/daprd:1.17.4", restartPolicy: Always}]
      containers: [{name: app, image: "cart:1"}]
