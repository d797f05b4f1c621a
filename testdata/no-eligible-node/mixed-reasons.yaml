# Three nodes lack the label, and the one that has it is tainted.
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
      nodeSelector:
        node-role.kubernetes.io/control-plane: "" # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
