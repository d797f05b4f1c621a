# stringData replaces the encoded value.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: app
      image: registry.example/cart:1
      env:
        - {name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
data:
  password: c2VzYW1lCg==
stringData: {password: sesame}
