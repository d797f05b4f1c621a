# An autoscaler may add a node of a kind that is not running now.
# cluster: cloud-pool
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme # expect: warning
      containers:
        - {name: cart, image: registry.example/cart:1}
