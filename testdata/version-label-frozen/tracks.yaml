# None of these is the number of a release.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {version: v1, chart: shop, app.kubernetes.io/version: stable}}
  template:
    metadata: {labels: {version: v1, chart: shop, app.kubernetes.io/version: stable}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
