# The pod opts in although its Namespace does not.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    kuma.io/sidecar-injection: disabled
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: cart
        kuma.io/sidecar-injection: enabled
    spec:
      automountServiceAccountToken: false # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
