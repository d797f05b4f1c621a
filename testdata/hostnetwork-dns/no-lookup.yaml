# None of these is a cluster name that is looked up.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  hostNetwork: true
  containers:
    - name: app
      image: registry.example/cart:1
      args: [--role=db, "--image=db:16", --tls-server-name, db.shop.svc, "https://kubernetes.default.svc"]
      env:
        - {name: NO_PROXY, value: ".svc,db.shop.svc"}
        - {name: API, value: "https://a.b.svc.example.com"}
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec: {ports: [{port: 5432}]}
