# The config gives both the default and the nodes.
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
    nodePools:
      - {name: workers, count: 3, labels: {role: worker}}
      - {name: gpus, count: 1, labels: {gpu: "yes"}}
