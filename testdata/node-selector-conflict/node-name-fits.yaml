# The named node is a worker.
# cluster: worker-and-infra
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeName: worker-1
  containers:
    - {name: cart, image: registry.example/cart:1}
