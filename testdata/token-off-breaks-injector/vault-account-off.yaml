# The ServiceAccount withholds the token that Vault needs.
apiVersion: v1
kind: ServiceAccount
metadata: {name: cart, namespace: shop}
automountServiceAccountToken: false
---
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
      serviceAccountName: cart # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
