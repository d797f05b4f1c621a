# The value is substituted later.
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
        disk: ${DISK}
      containers:
        - {name: cart, image: registry.example/cart:1}
