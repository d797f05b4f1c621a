# The image's script is not run as it is.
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
          image: confluentinc/cp-kafka:7.6.0
          command: [sh, -c, "unset KAFKA_PORT; /etc/confluent/docker/run"]
---
apiVersion: v1
kind: Service
metadata: {name: kafka, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
