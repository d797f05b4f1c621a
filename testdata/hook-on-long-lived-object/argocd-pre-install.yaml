# Argo CD runs an install hook at every sync.
# args: --applied-by argocd
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {helm.sh/hook: pre-install} # expect: warning
