# One pod may stop, but five replicas never fit three nodes.
# cluster: three-nodes
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 5
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
        - name: cart
          image: registry.example/cart:1
          ports:
            - {containerPort: 8080, hostPort: 8080} # expect: error
