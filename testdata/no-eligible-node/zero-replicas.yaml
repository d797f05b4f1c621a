# No pod is made.
# cluster: control-plane-and-workers
# proof: works
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 0
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: nvme
      containers:
        - {name: cart, image: registry.example/cart:1}
