# The pinned node is not a worker.
# cluster: worker-and-infra
# proof: pending
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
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
        kubernetes.io/hostname: infra-1 # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
