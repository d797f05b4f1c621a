# The label alone adds no container.
# args: --kubernetes-version 1.31
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      labels:
        azure.workload.identity/use: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
