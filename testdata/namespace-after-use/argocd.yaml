# Argo CD moves the Namespace up to the wave of its first object.
# args: --applied-by argocd
apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  namespace: shop
  annotations: {argocd.argoproj.io/sync-wave: "-1"}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
