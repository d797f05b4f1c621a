# Its pods are not in view.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {istio-injection: enabled} # expect: warning
