# The init container inherits the pod's runAsNonRoot.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  securityContext: {runAsNonRoot: true, runAsUser: 1000}
  initContainers:
    - name: chown
      image: registry.example/tools:1
      securityContext: {runAsUser: 0} # expect: error
  containers:
    - name: app
      image: registry.example/cart:1
