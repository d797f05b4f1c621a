# Windows has no numeric users.
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  securityContext: {runAsNonRoot: true}
  nodeSelector: {kubernetes.io/os: windows}
  containers:
    - name: app
      image: registry.example/cart:1
      securityContext: {runAsUser: 0}
