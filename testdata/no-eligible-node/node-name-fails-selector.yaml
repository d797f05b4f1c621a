# The named node fails the pod's own selector.
# cluster: control-plane-and-workers
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeName: control-1 # expect: error
  nodeSelector:
    disk: ssd
  containers:
    - {name: cart, image: registry.example/cart:1}
