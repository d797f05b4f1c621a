# The imported value is replaced.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      envFrom:
        - secretRef: {name: db}
      env:
        - {name: password, value: other}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
data:
  password: c2VzYW1lCg==
