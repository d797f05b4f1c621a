# An anchor ends with its document.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
data: &settings {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: search, namespace: shop}
data: *settings # expect: error
