# The account may have the role too.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/cart"} # expect: warning
    spec:
      serviceAccountName: cart
      containers: [{name: app, image: "cart:1"}]
