# The value shows what was meant, though a pod needs "enabled".
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    kuma.io/sidecar-injection: "disabled"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  labels:
    kuma.io/sidecar-injection: "true" # expect: error
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
    spec:
      containers: [{name: app, image: "cart:1"}]
