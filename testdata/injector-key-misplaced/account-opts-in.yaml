# The account has the role.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/cart"}
    spec:
      serviceAccountName: cart
      containers: [{name: app, image: "cart:1"}]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cart
  namespace: shop
  annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/cart"}
