# The annotation hands Vault a projected token that the application never sees.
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
        vault.hashicorp.com/agent-service-account-token-volume-name: token
    spec:
      automountServiceAccountToken: false
      volumes:
        - name: token
          projected: {sources: [{serviceAccountToken: {path: token}}]}
      containers:
        - {name: cart, image: registry.example/cart:1}
