apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: staging}
spec:
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers:
        - name: server
          image: registry.example/cart:1
