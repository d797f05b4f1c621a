# The green side is empty until the next release.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web, slot: blue}}
  template:
    metadata: {labels: {app: web, slot: blue}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, ports: [{name: http, containerPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web, slot: green}
  ports: [{port: 80, targetPort: 8080}]
