# A dash becomes an underscore.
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
          image: confluentinc/cp-schema-registry:7.6.0 # expect: warning
---
apiVersion: v1
kind: Service
metadata: {name: schema-registry, namespace: shop}
spec:
  selector: {app: broker}
  ports: [{port: 9092}]
