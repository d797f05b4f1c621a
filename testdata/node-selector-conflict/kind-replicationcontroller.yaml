# The Namespace and a ReplicationController give one key two values, so the pod is refused.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    scheduler.alpha.kubernetes.io/node-selector: role=worker
---
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        role: infra # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
