# No webhook of Kuma selects a pod by the value "true".
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    kuma.io/sidecar-injection: "disabled"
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
        kuma.io/sidecar-injection: "true"
    spec:
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
