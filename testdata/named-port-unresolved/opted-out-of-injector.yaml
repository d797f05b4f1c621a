# The pod opts out, so no sidecar brings the port.
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  ports: [{port: 80, targetPort: sidecar-http}] # expect: error
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata:
      labels: {app: cart}
      annotations: {dapr.io/enabled: "false"}
    spec:
      containers: [{name: app, image: "cart:1"}]
