# Its keys are copied from another.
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
metadata: {name: settings, namespace: shop, annotations: {replicator.v1.mittwald.de/replicate-from: tools/settings}}
stringData: {host: db}
