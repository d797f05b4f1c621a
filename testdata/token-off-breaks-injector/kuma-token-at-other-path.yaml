# Kuma does not look for the token anywhere else.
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
    spec:
      automountServiceAccountToken: false # expect: error
      volumes:
        - name: token
          projected: {sources: [{serviceAccountToken: {path: token}}]}
      containers:
        - name: cart
          image: registry.example/cart:1
          volumeMounts:
            - {name: token, mountPath: /run/serviceaccount}
