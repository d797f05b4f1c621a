# Each kind has its grammar.
apiVersion: v1
kind: ConfigMap
metadata: {name: My_Settings, namespace: shop} # expect: error
---
apiVersion: v1
kind: Service
metadata: {name: cart.v2, namespace: shop} # expect: error
spec:
  ports:
    - {port: 80}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: a/b, namespace: shop} # expect: error
---
apiVersion: v1
kind: Secret
metadata:
  generateName: Pin- # expect: error
  namespace: shop.eu # expect: error
stringData:
  a/b: c # expect: error
