# The work calls the proxy's shutdown endpoint.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        consul.hashicorp.com/connect-inject: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1", args: [--then-post, "http://localhost:20600/graceful_shutdown"]}]
