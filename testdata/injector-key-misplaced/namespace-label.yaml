# Linkerd reads an annotation.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {linkerd.io/inject: enabled} # expect: error
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers: [{name: app, image: "cart:1"}]
