# The newest take it.
apiVersion: v1
kind: Service
metadata: {name: 3scale, namespace: shop}
spec:
  ports:
    - {port: 80}
---
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  containers:
    - name: cart
      image: cart:1
      env: [{name: 2FA}]
