# The Namespace and a Pod give one key two values, so the pod is refused.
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
  nodeSelector:
    role: infra # expect: error
  containers:
    - {name: cart, image: registry.example/cart:1}
