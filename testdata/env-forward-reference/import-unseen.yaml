# The ConfigMap may have HOST.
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
        - {name: URL, value: "http://$(HOST)/v1"}
        - {name: HOST, value: db}
