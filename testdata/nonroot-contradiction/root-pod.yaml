# The container inherits the pod's user.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  securityContext: {runAsUser: 0} # expect: error
  containers:
    - name: app
      image: registry.example/cart:1
      securityContext: {runAsNonRoot: true}
