# Each release makes a new object.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-1-4-2, namespace: shop}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.2}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web-1-4-2, image: registry.example/web-1-4-2:1}
