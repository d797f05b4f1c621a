# No node has this hostname.
# cluster: three-nodes
# proof: pending
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        kubernetes.io/hostname: node-9 # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
