# The largest node has 16 GiB.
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
      containers:
        - name: cart
          image: registry.example/cart:1
          resources:
            requests:
              cpu: 100m
              memory: 17Gi # expect: error
