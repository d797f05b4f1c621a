# This key is a setting, and no opt-in.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  annotations:
    instrumentation.opentelemetry.io/inject-nginx-container-names: "app"
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
    spec:
      containers: [{name: app, image: "cart:1"}]
