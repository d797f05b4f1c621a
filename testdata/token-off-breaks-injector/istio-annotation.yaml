# Istio's annotation is not mistaken for an unknown injector's.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        sidecar.istio.io/inject: "true"
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
