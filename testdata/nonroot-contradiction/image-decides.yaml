# No user is set, and group 0 is allowed.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  securityContext: {runAsNonRoot: true}
  containers:
    - name: app
      image: registry.example/cart:1
      securityContext: {runAsGroup: 0}
