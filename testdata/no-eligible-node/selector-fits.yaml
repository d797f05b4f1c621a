# The workers have the label.
# cluster: control-plane-and-workers
# proof: works
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        disk: ssd
      containers:
        - {name: cart, image: registry.example/cart:1}
