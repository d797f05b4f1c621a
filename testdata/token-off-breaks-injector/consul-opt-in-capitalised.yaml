# Consul reads "True" as true.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels:
        app: "cart"
      annotations:
        consul.hashicorp.com/connect-inject: "True"
    spec:
      automountServiceAccountToken: false # expect: warning
      containers: [{name: app, image: "cart:1"}]
