# The token controller adds the keys.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: registry.example/web:1
          env:
            - name: MODE
              valueFrom:
                secretKeyRef: {name: settings, key: token}
---
apiVersion: v1
kind: Secret
metadata: {name: settings, namespace: shop}
stringData: {host: db}
type: kubernetes.io/service-account-token
