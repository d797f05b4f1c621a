# A limit with no request is also the request.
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
            limits:
              cpu: "6" # expect: error
