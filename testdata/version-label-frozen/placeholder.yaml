# The value is unknown.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {helm.sh/chart: "${CHART}-1.0"}}
  template:
    metadata: {labels: {helm.sh/chart: "${CHART}-1.0"}}
    spec:
      containers:
        - {name: web, image: registry.example/web:1}
