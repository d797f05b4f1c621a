# The value is only spelt differently.
apiVersion: v1
kind: Secret
metadata: {name: settings, namespace: shop}
stringData: {mode: fast}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, env: [{name: MODE, valueFrom: {secretKeyRef: {name: settings, key: mode}}}]}
--- # file: previous.yaml
apiVersion: v1
kind: Secret
metadata: {name: settings, namespace: shop}
data: {mode: ZmFzdA==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1, env: [{name: MODE, valueFrom: {secretKeyRef: {name: settings, key: mode}}}]}
