# The Service yields KAFKA_PORT.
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
          image: confluentinc/cp-kafka:7.6.0 # expect: warning
---
apiVersion: v1
kind: Service
metadata: {name: kafka, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
