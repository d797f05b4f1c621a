# The named node exists.
# cluster: control-plane-and-workers
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeName: worker-1
  containers:
    - {name: cart, image: registry.example/cart:1}
