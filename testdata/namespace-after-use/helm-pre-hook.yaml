# The hook comes before the ordinary objects.
# args: --applied-by helm4
# proof: install fails "not found"
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  namespace: shop # expect: warning
  annotations: {helm.sh/hook: pre-install}
