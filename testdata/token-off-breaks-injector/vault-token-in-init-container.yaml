# Vault looks for the mount in ordinary containers only.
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
      automountServiceAccountToken: false # expect: error
      volumes:
        - name: token
          projected: {sources: [{serviceAccountToken: {path: token}}]}
      initContainers:
        - name: migrate
          image: registry.example/migrate:1
          volumeMounts:
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
      containers:
        - {name: cart, image: registry.example/cart:1}
