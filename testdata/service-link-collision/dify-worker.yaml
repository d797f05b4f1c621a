# A worker listens on nothing.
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
          image: langgenius/dify-api:1.0.0
          env: [{name: MODE, value: worker}]
---
apiVersion: v1
kind: Service
metadata: {name: dify, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
