# The variable may opt the pod in to Dapr, whose sidecar brings ports of its own.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  ports: [{port: 80, targetPort: sidecar-http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {dapr.io/enabled: "${WITH_DAPR}"}
    spec:
      containers: [{name: app, image: "cart:1"}]
