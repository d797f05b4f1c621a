# Envoy only checks its configuration.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: export, image: "export:1"}
        - {name: proxy, image: "envoyproxy/envoy:v1.31.0", args: [--mode, validate]}
