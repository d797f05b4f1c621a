# Empty, null and comment-only documents are skipped.
apiVersion: v1
kind: ConfigMap
metadata: {name: cart, namespace: shop}
---
---
# Nothing here yet.
---
null
---
apiVersion: v1
kind: ConfigMap
metadata: {name: search, namespace: shop}
