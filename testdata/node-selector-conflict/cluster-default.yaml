# A Namespace with no annotation takes the cluster default.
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
        role: infra # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
--- # file: .kubehazard.yaml
clusters:
  - name: prod
    defaultNodeSelector: role=worker
