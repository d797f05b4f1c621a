# The Namespace brings the pod to the injector, which takes "yes".
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    kuma.io/sidecar-injection: "true"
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
        kuma.io/sidecar-injection: "yes"
    spec:
      automountServiceAccountToken: false # expect: error
      containers: [{name: app, image: "cart:1"}]
