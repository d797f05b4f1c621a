# Vault's init container takes the user of the app, which is the proxy's.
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
        vault.hashicorp.com/agent-inject: "true"
        vault.hashicorp.com/agent-run-as-same-user: "True"
    spec:
      containers: [{name: app, image: "cart:1", securityContext: {runAsUser: 1337}}]
--- # file: facts.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    istio-injection: "enabled"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: istiod, namespace: istio-system}
spec:
  selector: {matchLabels: {app: istiod}}
  template:
    metadata:
      labels: {app: istiod}
    spec:
      containers:
        - name: server
          image: istio/pilot:1.26.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: istio-cni-node, namespace: istio-system}
spec:
  selector: {matchLabels: {app: istio-cni-node}}
  template:
    metadata:
      labels: {app: istio-cni-node}
    spec:
      containers:
        - name: server
          image: install-cni:1
