# The one port is declared for a scraper.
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
          ports: [{name: metrics, containerPort: 9090}]
          readinessProbe: {httpGet: {port: 8000}}
