# Another case, another container and an override of envFrom are no repeats.
# proof: accepted
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      initContainers:
        - {name: init, image: registry.example/cart:1, env: [{name: MODE, value: once}]}
      containers:
        - name: app
          image: registry.example/cart:1
          envFrom:
            - configMapRef: {name: cart}
          env:
            - {name: MODE, value: slow}
            - {name: mode, value: fast}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data: {MODE: normal}
