# The argument names a Service and its port.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  hostNetwork: true # expect: warning
  dnsPolicy: ClusterFirst
  containers:
    - name: app
      image: registry.example/cart:1
      args: ["--database=db:5432"]
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec: {ports: [{port: 5432}]}
