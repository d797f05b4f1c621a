# The account is in a namespace where nothing uses it.
# proof: pods refused "not found"
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: web-runner # expect: warning
      containers:
        - {name: web, image: registry.example/web:1}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web-runner, namespace: tools}
