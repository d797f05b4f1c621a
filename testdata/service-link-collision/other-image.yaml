# The image is not known to mind.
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
          image: registry.example/broker:1
---
apiVersion: v1
kind: Service
metadata: {name: kafka, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
