# Dify's API listens on DIFY_PORT.
apiVersion: apps/v1
kind: Deployment
metadata: {name: broker, namespace: shop}
spec:
  selector: {matchLabels: {app: broker}}
  template:
    metadata: {labels: {app: broker}}
    spec:
      containers:
        - name: broker
          image: langgenius/dify-api:1.0.0 # expect: warning
---
apiVersion: v1
kind: Service
metadata: {name: dify, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
