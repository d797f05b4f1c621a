# Tolerating everything does not lift a node selector.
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
      tolerations: [{operator: Exists}]
      nodeSelector:
        gpu: "yes" # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
