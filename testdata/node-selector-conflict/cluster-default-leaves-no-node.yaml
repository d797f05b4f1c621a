# The cluster default and the pod together match no node.
# cluster: worker-and-infra
apiVersion: v1
kind: Namespace
metadata: {name: shop}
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
        gpu: "yes" # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: .kubehazard.yaml
clusters:
  - name: prod
    defaultNodeSelector: role=worker
