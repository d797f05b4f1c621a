# The second object has no kind.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
---
apiVersion: v1 # expect: error
metadata: {name: search, namespace: shop}
