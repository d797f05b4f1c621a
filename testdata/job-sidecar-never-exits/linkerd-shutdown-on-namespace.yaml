# The pod inherits the shutdown endpoint.
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        linkerd.io/inject: "enabled"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: linkerd-config, namespace: linkerd}
data:
  values: |
    proxy:
      nativeSidecar: false
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    config.linkerd.io/proxy-admin-shutdown: "enabled"
