# The finding is on the entry that rules the nodes out.
# cluster: control-plane-and-workers
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        disk: nvme # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
