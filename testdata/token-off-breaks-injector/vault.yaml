# The Vault agent borrows the token mount, and there is none.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        vault.hashicorp.com/agent-inject: "true"
    spec:
      automountServiceAccountToken: false # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
