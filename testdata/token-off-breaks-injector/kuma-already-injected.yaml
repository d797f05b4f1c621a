# Kuma leaves a pod alone that holds its sidecar.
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
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}, {name: kuma-sidecar, image: "kuma-dp:2"}]
