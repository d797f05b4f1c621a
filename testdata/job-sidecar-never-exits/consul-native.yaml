# The pod asks Consul for a native sidecar.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        consul.hashicorp.com/connect-inject: "true"
        consul.hashicorp.com/enable-consul-dataplane-as-sidecar: "true"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
