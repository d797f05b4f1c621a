# A test runs only on request.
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
apiVersion: v1
kind: Pod
metadata: {name: worker, namespace: shop, labels: {app: store, part: worker}, annotations: {helm.sh/hook: test}}
spec:
  containers:
    - {name: worker, image: registry.example/worker:1}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: store}
  ports: [{port: 80, targetPort: 8080}]
