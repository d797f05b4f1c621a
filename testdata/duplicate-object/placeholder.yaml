# Each name may be filled in differently.
apiVersion: v1
kind: ConfigMap
metadata: {name: <name>, namespace: shop}
data: {a: "1"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: <name>, namespace: shop}
data: {b: "1"}
