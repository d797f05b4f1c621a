# The names agree.
# proof: works
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: web-runner
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web-runner, namespace: shop}
