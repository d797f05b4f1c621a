# An init container's request is not added to the others.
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
      initContainers:
        - name: migrate
          image: registry.example/migrate:1
          resources: {requests: {cpu: "3"}}
      containers:
        - name: cart
          image: registry.example/cart:1
          resources: {requests: {cpu: "3"}}
