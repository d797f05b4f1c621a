# This Node is applied to label a real one, which has more labels and may not be alone.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        ingress-ready: "true"
      containers:
        - {name: cart, image: registry.example/cart:1}
---
apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {role: edge}}
--- # file: kustomization.yaml
resources: [manifest.yaml]
