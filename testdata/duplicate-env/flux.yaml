# Server-side apply refuses the object.
# args: --applied-by flux
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - name: app
          image: registry.example/cart:1
          env:
            - {name: MODE, value: slow}
            - {name: MODE, value: fast} # expect: error
