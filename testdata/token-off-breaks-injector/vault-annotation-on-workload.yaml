# The webhook sees the pod's annotations, not the Deployment's.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  annotations:
    vault.hashicorp.com/agent-inject: "true"
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
