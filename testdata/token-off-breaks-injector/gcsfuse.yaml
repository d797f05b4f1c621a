# Without OIDC, the gcsfuse sidecar needs no token.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        gke-gcsfuse/volumes: "true"
    spec:
      automountServiceAccountToken: false
      containers:
        - {name: cart, image: registry.example/cart:1}
