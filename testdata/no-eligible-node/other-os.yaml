# Every node states that it runs Linux.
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
        kubernetes.io/os: windows # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
