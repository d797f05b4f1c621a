# From 2.11, Kuma sees no pod of a Namespace without its label.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
        kuma.io/sidecar-injection: "enabled"
    spec:
      automountServiceAccountToken: false # expect: warning
      containers: [{name: app, image: "cart:1"}]
