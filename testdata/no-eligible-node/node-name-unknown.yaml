# No node has this name.
# cluster: control-plane-and-workers
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeName: worker-9 # expect: error
  containers:
    - {name: cart, image: registry.example/cart:1}
