# The container allows root.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  securityContext: {runAsNonRoot: true, runAsUser: 1000}
  initContainers:
    - name: chown
      image: registry.example/tools:1
      securityContext: {runAsUser: 0, runAsNonRoot: false}
  containers:
    - name: app
      image: registry.example/cart:1
