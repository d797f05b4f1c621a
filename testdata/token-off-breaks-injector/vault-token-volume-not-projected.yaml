# Vault takes only a projected token from the named volume.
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
        vault.hashicorp.com/agent-service-account-token-volume-name: "token"
    spec:
      automountServiceAccountToken: false # expect: error
      volumes: [{name: token, secret: {secretName: cart-token}}]
      containers: [{name: app, image: "cart:1"}]
