# Vault needs a token, not just the lists.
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
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts: [{name: tmp, mountPath: /tmp}]
