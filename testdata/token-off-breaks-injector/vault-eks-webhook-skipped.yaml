# The pod keeps the EKS webhook away, so Vault finds no mount.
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
        eks.amazonaws.com/skip-pod-identity-webhook: "true"
      annotations:
        vault.hashicorp.com/agent-inject: "true"
    spec:
      automountServiceAccountToken: false # expect: error
      serviceAccountName: cart
      containers: [{name: app, image: "cart:1"}]
