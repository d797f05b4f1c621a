# The kubelet stops a native sidecar.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers:
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0", restartPolicy: Always}
      containers:
        - {name: export, image: "export:1"}
