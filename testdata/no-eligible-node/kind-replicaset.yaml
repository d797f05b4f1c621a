# No node has the label that a ReplicaSet selects.
# cluster: three-nodes
# proof: pending
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
