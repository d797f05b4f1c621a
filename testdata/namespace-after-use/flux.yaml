# Flux applies Namespaces first.
# args: --applied-by flux
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
