# The other pod is ready only if it listens there.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: store, part: web}}
  template:
    metadata: {labels: {app: store, part: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, ports: [{name: http, containerPort: 8080}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: shop}
spec:
  selector: {matchLabels: {app: store, part: worker}}
  template:
    metadata: {labels: {app: store, part: worker}}
    spec:
      containers:
        - {name: worker, image: registry.example/worker:1, readinessProbe: {tcpSocket: {port: 8080}}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: store}
  ports: [{port: 80, targetPort: 8080}]
