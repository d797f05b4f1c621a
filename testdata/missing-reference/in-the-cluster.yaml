# The facts have it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: web-runer
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web-runner, namespace: shop}
--- # file: facts.yaml
apiVersion: v1
kind: ServiceAccount
metadata: {name: web-runer, namespace: shop}
