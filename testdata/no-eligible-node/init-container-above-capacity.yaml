# An init container must fit too.
# cluster: control-plane-and-workers
# proof: pending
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
          resources:
            requests:
              memory: 32Gi # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
