# The EKS webhook mounts a token at a path that Vault takes.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cart
  namespace: shop
  annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/cart"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        vault.hashicorp.com/agent-inject: "true"
    spec:
      automountServiceAccountToken: false
      serviceAccountName: cart
      containers: [{name: app, image: "cart:1"}]
