# Consul needs the token if ACLs are on, which the pod does not show.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations:
        consul.hashicorp.com/connect-inject: "true"
    spec:
      automountServiceAccountToken: false # expect: warning
      containers:
        - {name: cart, image: registry.example/cart:1}
