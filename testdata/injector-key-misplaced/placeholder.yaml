# The value is filled in later.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  annotations: {vault.hashicorp.com/agent-inject: "${INJECT}"}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers: [{name: app, image: "cart:1"}]
