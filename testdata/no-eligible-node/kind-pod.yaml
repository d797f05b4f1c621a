# No node has the label that a Pod selects.
# cluster: three-nodes
# proof: pending
apiVersion: v1
kind: Pod
metadata: {name: cart, namespace: shop}
spec:
  nodeSelector:
    disk: nvme # expect: error
  containers:
    - {name: cart, image: registry.example/cart:1}
