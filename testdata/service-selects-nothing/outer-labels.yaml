# The selector matches the Deployment's own labels, which pods don't inherit.
# proof: no endpoints
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {part: front, team: sales}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, ports: [{name: http, containerPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: front, namespace: shop}
spec:
  selector: {part: front, team: sales} # expect: warning
  ports: [{port: 80, targetPort: 8080}]
