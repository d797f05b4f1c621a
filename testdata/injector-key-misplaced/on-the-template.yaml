# The key is where Vault looks.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {vault.hashicorp.com/agent-inject: "true"}
    spec:
      containers: [{name: app, image: "cart:1"}]
