# Each label exists, but no node has both. The GPU rules out more nodes.
# proof: pending
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: ssd
        gpu: "yes" # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: facts.yaml
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/hostname: node-1
    disk: ssd
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/hostname: node-2
    disk: ssd
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels:
    kubernetes.io/hostname: node-3
    gpu: "yes"
