# kapp is told to make the object anew.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {kapp.k14s.io/update-strategy: always-replace}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: previous.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: billing
      containers:
        - {name: web, image: registry.example/web:1}
