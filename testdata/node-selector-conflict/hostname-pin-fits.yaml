# The pinned node is a worker.
# cluster: worker-and-infra
# proof: works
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
        kubernetes.io/hostname: worker-1
      containers:
        - {name: cart, image: registry.example/cart:1}
