# Linkerd spares the proxy's user, but not a group of that number.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        linkerd.io/inject: "enabled"
    spec:
      initContainers:
        - name: wait
          image: postgres:17
          command: [pg_isready, -h, db] # expect: warning
          securityContext: {runAsUser: 70, runAsGroup: 2102}
      containers: [{name: app, image: "cart:1"}]
--- # file: facts.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: linkerd-config, namespace: linkerd}
data:
  values: |
    cniEnabled: true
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
      containers:
        - name: server
          image: install-cni:1
