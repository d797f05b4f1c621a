# Nodes and Namespace in the same bundle make the failure certain.
# proof: pending
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    kubernetes.io/hostname: worker-1
    role: worker
---
apiVersion: v1
kind: Node
metadata:
  name: infra-1
  labels:
    kubernetes.io/hostname: infra-1
    role: infra
---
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
