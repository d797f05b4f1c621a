# An ordinary init container has finished before the next pod comes.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      initContainers:
        - name: setup
          image: registry.example/setup:1
          ports:
            - {containerPort: 8080, hostPort: 8080}
      containers:
        - {name: cart, image: registry.example/cart:1}
