# It is no part of a deploy.
# args: --applied-by helm4
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {helm.sh/hook: test}
