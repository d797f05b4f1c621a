# The annotation gives Kuma's sidecar a token volume.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: cart
        kuma.io/sidecar-injection: enabled
      annotations:
        kuma.io/service-account-token-volume: token
    spec:
      automountServiceAccountToken: false
      volumes:
        - name: token
          projected: {sources: [{serviceAccountToken: {path: token}}]}
      containers:
        - {name: cart, image: registry.example/cart:1}
