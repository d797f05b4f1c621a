# Pod labels may change.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
