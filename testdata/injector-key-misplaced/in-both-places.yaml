# The copies do no harm.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations: {vault.hashicorp.com/agent-inject: "true"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  namespace: shop
  annotations: {vault.hashicorp.com/agent-inject: "true"}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {vault.hashicorp.com/agent-inject: "true"}
    spec:
      containers: [{name: app, image: "cart:1"}]
