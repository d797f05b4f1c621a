# A block scalar keeps its last newline.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      envFrom:
        - secretRef: {name: db}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
stringData:
  PASSWORD: | # expect: warning
    sesame
