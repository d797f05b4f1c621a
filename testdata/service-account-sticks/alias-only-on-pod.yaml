# A Pod is not edited, so its alias does no harm.
apiVersion: v1
kind: ServiceAccount
metadata: {name: billing, namespace: shop}
---
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  serviceAccount: billing
  containers:
    - {name: cart, image: registry.example/cart:1}
