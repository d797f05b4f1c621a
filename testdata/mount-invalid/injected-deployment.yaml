# A Deployment is validated before any injector sees a pod.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}, annotations: {vault.hashicorp.com/agent-inject: "true"}}
    spec:
      containers:
        - name: app
          image: registry.example/cart:1
          volumeMounts:
            - {name: vault-secrets, mountPath: /secrets} # expect: error
