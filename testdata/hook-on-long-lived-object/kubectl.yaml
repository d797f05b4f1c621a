# kubectl knows no hooks.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {helm.sh/hook: "pre-install,pre-upgrade"}
