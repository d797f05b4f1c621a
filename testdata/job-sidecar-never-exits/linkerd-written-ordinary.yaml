# The pod was injected ahead of time, with an ordinary proxy.
apiVersion: batch/v1
kind: Job # expect: warning
metadata: {name: export, namespace: shop}
spec:
  template:
    metadata:
      annotations:
        linkerd.io/inject: "enabled"
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "cart:1"}, {name: linkerd-proxy, image: "linkerd/proxy:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: linkerd-config, namespace: linkerd}
data:
  values: |
    proxy:
      nativeSidecar: true
