# no-eligible-node reports this one.
# cluster: control-plane-and-workers
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: ""
      containers:
        - {name: cart, image: registry.example/cart:1}
