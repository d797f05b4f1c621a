# The second object has no apiVersion.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
---
kind: ConfigMap # expect: error
metadata: {name: search, namespace: shop}
