# Server-side apply refuses the object.
# proof: install fails "duplicate entries for key"
# args: --applied-by kubectl-server-side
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
