# Vault leaves a pod alone that is marked as injected.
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
        vault.hashicorp.com/agent-inject-status: "injected"
    spec:
      automountServiceAccountToken: false
      containers: [{name: app, image: "cart:1"}]
