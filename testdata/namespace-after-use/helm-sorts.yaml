# Helm puts Namespaces first.
# args: --applied-by helm4
# proof: installs
apiVersion: v1
kind: ConfigMap
metadata: {name: db, namespace: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
