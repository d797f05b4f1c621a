# The annotation names a volume that the pod does not have.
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
      automountServiceAccountToken: false # expect: error
      containers:
        - {name: cart, image: registry.example/cart:1}
