# The ConfigMap is present, and has no HOST.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      envFrom:
        - configMapRef: {name: cart}
      env:
        - {name: URL, value: "http://$(HOST)/v1"} # expect: error
        - {name: HOST, value: db}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data: {MODE: fast}
