apiVersion: apps/v1
kind: Deployment
metadata: {name: debug, namespace: shop}
spec:
  selector: {matchLabels: {app: debug}}
  template:
    metadata: {labels: {app: debug}}
    spec:
      containers:
        - name: app
          image: registry.example/web:1
