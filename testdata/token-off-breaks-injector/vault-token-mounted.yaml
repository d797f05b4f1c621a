# Vault takes any mount whose path contains "serviceaccount".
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
    spec:
      automountServiceAccountToken: false
      volumes:
        - name: token
          projected: {sources: [{serviceAccountToken: {path: token}}]}
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts:
            - {name: token, mountPath: /run/serviceaccount}
