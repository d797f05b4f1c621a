# A file may end in a newline.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  volumes:
    - {name: db, secret: {secretName: db}}
  containers:
    - name: app
      image: registry.example/cart:1
      volumeMounts:
        - {name: db, mountPath: /db}
---
apiVersion: v1
kind: Secret
metadata: {name: db, namespace: shop}
data:
  password: c2VzYW1lCg==
