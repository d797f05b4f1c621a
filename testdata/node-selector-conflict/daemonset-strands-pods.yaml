# The controller ignores the default, so its pod for the infra node stays Pending.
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
kind: DaemonSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec: # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
