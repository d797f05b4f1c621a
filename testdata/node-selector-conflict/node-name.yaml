# The pod is bound to a node that fails the selector that admission adds.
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
  nodeName: infra-1 # expect: error
  containers:
    - {name: cart, image: registry.example/cart:1}
