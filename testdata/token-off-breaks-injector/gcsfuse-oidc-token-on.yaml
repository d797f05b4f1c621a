# Turning the token on is the only cure for gcsfuse with OIDC.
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
        gke-gcsfuse/workload-identity-credential-configmap: credentials
    spec:
      automountServiceAccountToken: true
      containers:
        - {name: cart, image: registry.example/cart:1}
