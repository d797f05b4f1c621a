# This release keeps the label, but the next will not.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.2}} # expect: warning
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
--- # file: previous.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web, helm.sh/chart: shop-1.4.2}}
  template:
    metadata: {labels: {app: web, helm.sh/chart: shop-1.4.2}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
