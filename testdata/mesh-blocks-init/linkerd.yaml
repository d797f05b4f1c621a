# Linkerd's plugin does the same.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {linkerd.io/inject: enabled}
    spec:
      initContainers:
        - name: wait
          image: postgres:17
          command: [timeout, "60", nc, -z, db, "5432"] # expect: warning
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
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: linkerd-cni, namespace: linkerd-cni}
spec:
  selector: {matchLabels: {app: linkerd-cni}}
  template:
    metadata:
      labels: {app: linkerd-cni}
    spec:
      containers: [{name: install-cni, image: "install-cni:1"}]
