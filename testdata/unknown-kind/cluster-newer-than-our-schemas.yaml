# A later release may have added it.
# args: --kubernetes-version 1.99
apiVersion: apps/v2 # expect: warning
kind: Deployment
metadata: {name: cart, namespace: shop}
