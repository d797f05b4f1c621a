# The annotation declines injection.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        logs.example/inject: "false"
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
