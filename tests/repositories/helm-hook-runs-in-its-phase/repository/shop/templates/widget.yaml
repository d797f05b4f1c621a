apiVersion: example.com/v1
kind: Widget
metadata:
  name: first
  namespace: shop
  annotations: {helm.sh/hook: pre-install}
