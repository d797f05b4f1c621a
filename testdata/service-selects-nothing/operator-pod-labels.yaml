# The resource lists the labels of its pods.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, ports: [{name: http, containerPort: 8080}]}
---
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  podLabels: {app: store}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: store}
  ports: [{port: 80, targetPort: 8080}]
