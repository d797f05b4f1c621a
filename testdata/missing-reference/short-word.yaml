# So is another short word.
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
          envFrom:
            - secretRef: {name: web-ca}
---
apiVersion: v1
kind: Secret
metadata: {name: web-sa, namespace: shop}
