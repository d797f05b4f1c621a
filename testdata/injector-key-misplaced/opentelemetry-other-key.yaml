# The pod's key for the collector does not stand in for the one for Java.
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
    instrumentation.opentelemetry.io/inject-java: "true" # expect: error
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        sidecar.opentelemetry.io/inject: "true"
    spec:
      containers: [{name: app, image: "cart:1"}]
