# Vault reads "t" as true.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        vault.hashicorp.com/agent-inject: "t"
    spec:
      automountServiceAccountToken: false # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
