# The pod may run on any worker.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      tolerations:
        - {key: node-role.kubernetes.io/master, operator: Exists}
      containers:
        - {name: cart, image: registry.example/cart:1}
