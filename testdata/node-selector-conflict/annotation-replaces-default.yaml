# The annotation replaces the cluster default; the two are not merged.
# cluster: worker-and-infra
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: gpu=yes
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        role: infra
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: .kubehazard.yaml
clusters:
  - name: prod
    defaultNodeSelector: role=worker
