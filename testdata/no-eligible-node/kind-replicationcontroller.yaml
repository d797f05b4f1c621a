# No node has the label that a ReplicationController selects.
# cluster: three-nodes
# proof: pending
apiVersion: v1
kind: ReplicationController
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
