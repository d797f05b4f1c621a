# Each upgrade deletes the Namespace.
# args: --applied-by helm4
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {helm.sh/hook: "pre-install,pre-upgrade"} # expect: warning
